import { expect, test } from 'vitest';
import { testClock, testServer } from '../../../../test/support/fixtures.ts';
import { dealing, gameBetween, move } from '../../../../test/support/stored-games.ts';
import { addWordList, withdrawWordList } from '../../../app/word-lists/word-lists.ts';
import { standard } from '../../../crossword/ruleset.ts';
import { lexiconFromText } from '../../../node/load-lexicon.ts';

const ME = { kind: 'me' };
const OPEN = { kind: 'open' };
const BOT = { kind: 'bot', level: 'strong' };

async function table(options = {}) {
  const server = await testServer(options);
  return { server, ada: await server.guest('Ada'), bob: await server.guest('Bob') };
}

async function onceItIsMyTurn(player, path) {
  const isWaiting = ({ yourTurn, status }) => !yourTurn && status === 'playing';
  await expect.poll(async () => isWaiting(await player.get(path)), { interval: 10 }).toBe(false);
  return player.get(path);
}

test('a game needs two to four seats, one of them mine', async () => {
  const { ada } = await table();
  for (const seats of [[ME], [ME, BOT, BOT, BOT, BOT], [BOT, BOT], [ME, ME]]) {
    await expect(ada.post('/games', { seats })).rejects.toMatchObject({ status: 400, code: 'bad-seats' });
  }
  await expect(ada.post('/games', { seats: [ME, { kind: 'local', name: '' }] })).rejects.toMatchObject({
    code: 'bad-name',
  });
  await expect(ada.post('/games', { seats: [ME, BOT], wordList: 'none' })).rejects.toMatchObject({ status: 404 });
  expect((await ada.get('/games')).current).toEqual([]);
});

test('an invitation seats one person for each open seat, and then the game starts', async () => {
  const { server, ada, bob } = await table();
  const game = await ada.post('/games', { seats: [ME, BOT, OPEN] });
  const link = `/invitations/${game.invitation}`;
  expect(game).toMatchObject({ status: 'new', hintsAllowed: false, view: { rack: '' } });
  expect(await server.stranger().get(link)).toMatchObject({ host: 'Ada', gameId: null, seats: [{}, BOT, OPEN] });
  expect(await ada.post(`${link}/accept`)).toEqual(game);

  const cy = await server.guest('Cy');
  const replies = await Promise.all([bob, cy].map((guest) => guest.send('POST', `${link}/accept`)));
  expect(replies.map(({ body }) => body.status ?? body.error.code).sort()).toEqual(['game-full', 'playing']);
  expect(await ada.get(`/games/${game.id}`)).toMatchObject({ invitation: null, view: { bagSize: 79 } });
  expect((await ada.get(link)).gameId).toBe(game.id);
  await expect(bob.get('/invitations/none')).rejects.toMatchObject({ status: 404 });
});

test('a cancelled game seats nobody', async () => {
  const { ada, bob } = await table();
  const { id, invitation } = await ada.post('/games', { seats: [ME, OPEN] });
  await ada.post(`/games/${id}/cancel`);
  await expect(bob.post(`/invitations/${invitation}/accept`)).rejects.toThrow('cancelled');
});

test.each(['standard', 'classic'])('a %s game against a bot can be played to its end by hints', async (rules) => {
  const { ada } = await table();
  const path = `/games/${(await ada.post('/games', { rules, seats: [BOT, ME] })).id}`;
  let game = await onceItIsMyTurn(ada, path);
  while (game.status === 'playing') {
    const { turn, plays } = await ada.get(`${path}/hints`);
    // A classic board fills up sooner, and the game ends sooner, if one side only passes.
    const play = rules === 'standard' && plays[0];
    await ada.post(`${path}/moves`, play ? { kind: 'play', turn, tiles: play.tiles } : { kind: 'pass', turn });
    game = await onceItIsMyTurn(ada, path);
  }
  expect(game.seats[0]).toMatchObject({ name: 'Strong bot', score: expect.toSatisfy((score) => score > 80) });
  expect((await ada.get('/rankings')).rankings).toMatchObject([{ name: 'Ada', isYou: true }]);
});

test('pass-and-play shows the rack of whoever is to move, and is unranked', async () => {
  const { ada } = await table({ random: dealing(standard, 'ACEHRST DGIOQSU') });
  const game = await ada.post('/games', { seats: [ME, { kind: 'local', name: 'Gran' }] });
  const path = `/games/${game.id}`;
  expect(game).toMatchObject({ passAndPlay: true, ranked: false, hintsAllowed: false, view: { rack: 'ACEHRST' } });
  expect((await move(ada, path, '8H CAT')).view).toMatchObject({
    seat: 1,
    players: [{ rack: null }, { rack: 'DGIOQSU' }],
  });
  expect((await ada.get('/games')).current).toHaveLength(1);
  expect((await ada.post(`${path}/resign`, { seat: 0 })).seats[1]).toMatchObject({ name: 'Gran', outcome: 'won' });
  expect(await ada.get('/rankings')).toEqual({ rankings: [], you: { wins: 0, losses: 0, draws: 0 } });
});

test('the list puts my turn first, and pages through finished games', async () => {
  const clock = testClock();
  const { ada, bob } = await table({ now: clock.now });
  const paths: string[] = [];
  for (let count = 0; count < 24; count++) {
    clock.advance(1000);
    paths.push(await gameBetween(count === 0 ? [ada, bob] : [bob, ada]));
    if (count > 2) await bob.post(`${paths[count]}/resign`);
  }
  const pathsOf = (games) => games.map(({ id }) => `/games/${id}`);
  const { current, finished, nextOffset } = await ada.get('/games');
  expect(pathsOf(current)).toEqual([paths[0], paths[2], paths[1]]);
  expect(pathsOf(finished)).toEqual(paths.slice(4).reverse());
  expect(await ada.get(`/games?offset=${nextOffset}`)).toMatchObject({
    finished: [{ status: 'over' }],
    nextOffset: null,
  });
  expect((await bob.get('/rankings')).rankings).toEqual([
    { name: 'Ada', wins: 21, losses: 0, draws: 0, isYou: false },
    { name: 'Bob', wins: 0, losses: 21, draws: 0, isYou: true },
  ]);
});

test('equal top scores are a draw', async () => {
  const { ada, bob } = await table({ random: dealing(standard, 'AEINORT AEINORT') });
  const game = await gameBetween([ada, bob]);
  for (const player of [ada, bob, ada, bob, ada, bob]) await move(player, game, 'pass');
  expect((await ada.get('/rankings')).you).toEqual({ wins: 0, losses: 0, draws: 1 });
});

test('an added word list judges people and bots alike, even after it is withdrawn', async () => {
  const { server, ada } = await table({ random: dealing(standard, 'ACEHRST DGIOQSU') });
  await addWordList(server.app, lexiconFromText('Club', 'old'));
  await addWordList(server.app, lexiconFromText('Club', 'tch\nqoh\n'));
  const { wordLists } = await server.stranger().get('/word-lists');
  expect(wordLists).toMatchObject([{ name: 'Wordkeep English' }, { name: 'Club', size: 2 }]);
  const wish = { seats: [ME, BOT], wordList: wordLists[1].id };
  const path = `/games/${(await ada.post('/games', wish)).id}`;

  await withdrawWordList(server.app, 'Club');
  await expect(ada.post('/games', wish)).rejects.toMatchObject({ code: 'word-list-not-found' });
  await expect(move(ada, path, '8H CAT')).rejects.toMatchObject({ code: 'not-a-word' });
  await move(ada, path, '8H TCH');
  const game = await onceItIsMyTurn(ada, path);
  expect([game.wordList.name, game.view.log.at(-1).word]).toEqual(['Club', 'QOH']);
});
