import { expect, test } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { dealing } from '../../../test/support/stored-games.ts';
import { standard } from '../../crossword/ruleset.ts';
import { deleteUserRow } from '../../store/accounts/users.ts';
import { gamesArea } from './area.ts';
import { readChat, say } from './chat.ts';
import { checkGames } from './check-games.ts';
import { showGame } from './game-details.ts';
import { listGames } from './game-list.ts';
import { acceptInvitation } from './invitations.ts';
import { resign } from './leaving.ts';
import { makeMove } from './moves.ts';
import { createGame, rematch } from './new-game.ts';
import { rankings } from './rankings.ts';
import { botTurnJob } from './save-game.ts';

async function table() {
  const app = await testApp({ random: dealing(standard, 'ACEHRST DGIOQSU') });
  const [ada, bob, cy] = [await testUser(app, 'Ada'), await testUser(app, 'Bob'), await testUser(app, 'Cy')];
  const create = (host, ...seats) => createGame(app, host, { rules: 'standard', seats });
  const start = async (host, guest) => {
    const { invitation } = await create(host, { kind: 'me' }, { kind: 'open' });
    return (await acceptInvitation(app, guest, invitation!)).id;
  };
  return { app, ada, bob, cy, create, start };
}

const typed = (turn, text) => ({ kind: 'typed', turn, text }) as const;

test('a guest who signs in keeps their games and their record', async () => {
  const { app, ada: guest, bob: account, cy, start } = await table();
  await resign(app, cy, await start(guest, cy));
  await resign(app, account, await start(account, cy));
  const [running, withSelf] = [await start(guest, cy), await start(guest, account)];
  await app.store.write(async (tx) => {
    await gamesArea.mergeUser!(app, tx, guest.id, account.id);
    await deleteUserRow(tx.db, guest.id);
  });
  expect((await rankings(app, account)).you).toEqual({ wins: 1, losses: 1, draws: 0 });
  expect(await listGames(app, account)).toMatchObject({ current: [{}, {}], finished: [{}, {}] });
  expect((await makeMove(app, account, running, typed(0, 'pass'))).game.view.players[0]?.name).toBe('Bob');
  expect(await showGame(app, account, withSelf)).toMatchObject({ passAndPlay: true, ranked: false, yourTurn: true });
});

test('a deleted user resigns, and leaves neither name nor chat behind', async () => {
  const { app, ada, bob, create, start } = await table();
  const shared = await start(ada, bob);
  await create(ada, { kind: 'me' }, { kind: 'open' });
  await create(ada, { kind: 'me' }, { kind: 'local', name: 'Gran' });
  await say(app, ada, shared, 'I am Ada');
  await say(app, bob, shared, 'Hello');
  await app.store.write(async (tx) => {
    await gamesArea.deleteUser!(app, tx, ada.id);
    await deleteUserRow(tx.db, ada.id);
  });
  const game = await showGame(app, bob, shared);
  expect(game.seats).toMatchObject([{ name: 'Former player' }, { outcome: 'won' }]);
  const events = await app.store.db.selectFrom('game_events').selectAll().execute();
  expect(JSON.stringify([game, events])).not.toContain('Ada');
  expect(await readChat(app, bob, shared)).toMatchObject([{ text: 'Hello' }]);
  expect(await checkGames(app)).toEqual({ checked: 1, faults: [] });
  expect((await rematch(app, bob, shared)).seats).toMatchObject([{ name: 'Bob' }, { kind: 'open' }]);
});

test("an export holds a user's games and chat, and no secret of a running game", async () => {
  const { app, ada, bob, cy, start } = await table();
  const id = await start(ada, bob);
  await say(app, ada, id, 'Mine');
  await say(app, bob, id, 'His');
  const exported = await gamesArea.exportUser!(app, ada.id);
  expect(exported).toMatchObject({ games: [{ id, view: { rack: 'ACEHRST' } }], chat: [{ gameId: id, text: 'Mine' }] });
  expect(JSON.stringify(exported)).not.toContain('DGIOQSU');
  expect(await gamesArea.holdsDataOf!(app.store.db, ada.id)).toBe(true);
  expect(await gamesArea.holdsDataOf!(app.store.db, cy.id)).toBe(false);
});

test("a bot's turn takes effect once, however often its job runs", async () => {
  const { app, ada, create } = await table();
  const { id } = await create(ada, { kind: 'bot', level: 'casual' }, { kind: 'me' });
  const run = () => botTurnJob.run(app, { gameId: id, turn: 0, seat: 0 });
  await Promise.all([run(), run()]);
  await makeMove(app, ada, id, typed(1, 'pass'));
  await run();
  expect((await showGame(app, ada, id)).view.log.slice(3)).toMatchObject([{ kind: 'play', seat: 0 }, { seat: 1 }]);
});

test('a resignation that hands the turn to a bot sets it thinking', async () => {
  const { app, ada, create } = await table();
  const bot = { kind: 'bot', level: 'greedy' };
  const { id } = await create(ada, { kind: 'me' }, bot, { kind: 'local', name: 'Gran' });
  await resign(app, ada, id);
  await app.jobs.start(app);
  await expect.poll(async () => (await showGame(app, ada, id)).toMove).toBe(2);
});

test('other areas hear of refused words, played words and the end', async () => {
  const { app, ada, bob, start } = await table();
  const heard: unknown[] = [];
  const listener = {
    gameEnded: async (_app, _tx, { game }) => heard.push(game.status),
    wordsRefused: async (_app, _tx, { userId, words }) => heard.push([userId, words]),
    wordsPlayed: async (_app, _tx, { words }) => words,
  };
  Object.assign(app, { areas: [listener] });
  const id = await start(ada, bob);
  await expect(makeMove(app, ada, id, typed(0, '8H TCH'))).rejects.toMatchObject({ code: 'not-a-word' });
  expect((await makeMove(app, ada, id, typed(0, '8H CAT'))).keptWords).toEqual(['CAT']);
  await resign(app, bob, id);
  expect(heard).toEqual([[ada.id, ['TCH']], 'over']);
});

test('a move that is rolled back leaves no trace in memory', async () => {
  const { app, ada, bob, start } = await table();
  const id = await start(ada, bob);
  Object.assign(app, { areas: [{ wordsPlayed: () => Promise.reject(new Error('out of order')) }] });
  await expect(makeMove(app, ada, id, typed(0, '8H CAT'))).rejects.toThrow('out of order');
  await makeMove(app, ada, id, typed(0, 'pass'));
  expect((await showGame(app, bob, id)).view.log.at(-1)).toEqual({ kind: 'pass', seat: 0 });
});

test.each([
  ['a lost event', (db) => db.deleteFrom('game_events').where('number', '=', 3), /3 of 4 events/],
  ['a garbled event', (db) => db.updateTable('game_events').set({ event: '{' }), /cannot be replayed/],
  ['a wrong score', (db) => db.updateTable('games').set({ scores: '[99,0]' }), /scores/],
  ['a wrong status', (db) => db.updateTable('games').set({ status: 'over' }), /status/],
  ['a wrong result', (db) => db.updateTable('game_seats').set({ outcome: 'won' }), /result/],
])('checking finds %s', async (_, damage, fault) => {
  const { app, ada, bob, start } = await table();
  await makeMove(app, ada, await start(ada, bob), typed(0, '8H CAT'));
  expect(await checkGames(app)).toEqual({ checked: 1, faults: [] });
  await app.store.write(({ db }) => damage(db).execute());
  expect((await checkGames(app)).faults).toEqual([expect.stringMatching(fault)]);
});
