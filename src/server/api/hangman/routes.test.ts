import { describe, expect, it } from 'vitest';
import type { ApiClient } from '../../../../test/support/api-client.ts';
import { testServer } from '../../../../test/support/fixtures.ts';
import { basicNote, deckOf } from '../../../../test/support/study.ts';
import { listHangmanDecks } from '../../../app/hangman/pick-card.ts';
import type { HangmanGame } from '../../../contract/hangman.ts';
import { gameById } from '../../../store/hangman/games.ts';

type Server = Awaited<ReturnType<typeof testServer>>;

const start = (client: ApiClient, request: object): Promise<HangmanGame> => client.post('/hangman/games', request);

async function guess(client: ApiClient, { id }: HangmanGame, letters: string): Promise<HangmanGame> {
  for (const letter of letters) await client.post(`/hangman/games/${id}/guesses`, { letter });
  return client.get(`/hangman/games/${id}`);
}

async function secretOf({ app }: Server, { id }: HangmanGame) {
  return (await gameById(app.store.db, id))!.secret;
}

async function makeDeck({ app }: Server, client: ApiClient, cards: Record<string, string>) {
  const notes = Object.entries(cards).map(([front, back]) => basicNote(front, back));
  return deckOf(app, (await client.get('/me')).user, notes, 'Capitals');
}

describe('a word', () => {
  it('stays secret until the end, when its meaning shows', async () => {
    const server = await testServer();
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob')];
    const game = await start(ann, { difficulty: 'easy' });
    const secret = await secretOf(server, game);
    expect(game).toMatchObject({ shown: [...secret].map(() => null), ending: null, clue: null });
    const { hangman } = await ann.get('/me/export');
    expect(hangman.games).toMatchObject([{ secret: null }]);
    await expect(bob.get(`/hangman/games/${game.id}`)).rejects.toMatchObject({ status: 404 });
    await expect(guess(bob, game, 'e')).rejects.toMatchObject({ status: 404 });
    await expect(bob.post(`/hangman/games/${game.id}/give-up`)).rejects.toMatchObject({ status: 404 });

    const { status, ending } = await guess(ann, game, secret);
    expect([status, ending?.secret, ending?.kept]).toEqual(['won', secret, false]);
    expect(ending?.meanings.length).toBeGreaterThan(0);
  });

  it('counts streaks, which a hard word cannot dodge', async () => {
    const server = await testServer();
    const ann = await server.guest('Ann');
    for (const difficulty of ['easy', 'hard']) {
      const game = await start(ann, { difficulty });
      await guess(ann, game, `${await secretOf(server, game)}xyz`);
    }
    const third = await start(ann, {});
    expect(third.record).toEqual({ played: 2, won: 2, streak: 2, bestStreak: 2 });
    expect((await start(ann, { difficulty: 'medium' })).id).toBe(third.id);
    await Promise.all([1, 2].map(() => ann.post(`/hangman/games/${third.id}/give-up`)));
    expect(await ann.get('/hangman')).toEqual({ record: { played: 3, won: 2, streak: 0, bestStreak: 2 }, running: [] });
  });

  it('becomes a card when it is lost', async () => {
    const server = await testServer();
    const ann = await server.guest('Ann');
    const game = await start(ann, {});
    const { ending } = await ann.post(`/hangman/games/${game.id}/give-up`);
    expect(ending.kept).toBe(true);
    expect(JSON.stringify(await ann.get('/kept-words'))).toContain(ending.secret.toUpperCase());
  });

  it('loses none of the guesses that arrive together, and refuses a bad one', async () => {
    const ann = await (await testServer()).guest('Ann');
    const game = await start(ann, {});
    await Promise.all([...'abcc'].map((letter) => guess(ann, game, letter)));
    await expect(guess(ann, game, '7')).rejects.toMatchObject({ status: 400, code: 'bad-guess' });
    expect((await guess(ann, game, '')).guesses.sort()).toEqual(['a', 'b', 'c']);
  });
});

describe('a challenge', () => {
  it('is played once by each friend, and its maker sees how they did', async () => {
    const server = await testServer();
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob')];
    const { id: linkId } = await ann.post('/hangman/links', { phrase: '  Olé,\n olé! ', clue: 'A cheer' });
    expect(await server.stranger().get(`/hangman/links/${linkId}`)).toEqual({
      from: 'Ann',
      deckName: null,
      isYours: false,
    });

    const game = await start(bob, { linkId });
    expect(game).toMatchObject({ title: 'Ann’s challenge', clue: 'A cheer' });
    expect(game.shown).toEqual([null, null, null, ',', ' ', null, null, null, '!']);
    await guess(bob, game, 'abcdfgh');
    expect(await start(bob, { linkId })).toMatchObject({
      id: game.id,
      status: 'lost',
      ending: { secret: 'Olé, olé!' },
    });

    expect((await guess(ann, await start(ann, { linkId }), 'ole')).record.played).toBe(0);
    expect((await ann.get(`/hangman/links/${linkId}/results`)).results).toEqual([
      { name: 'Ann', won: 1, lost: 0 },
      { name: 'Bob', won: 0, lost: 1 },
    ]);
  });

  it('can be deleted, by its maker alone', async () => {
    const server = await testServer();
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob')];
    const { id } = await ann.post('/hangman/links', { phrase: 'owl' });
    const game = await start(bob, { linkId: id });
    await expect(bob.delete(`/hangman/links/${id}`)).rejects.toMatchObject({ status: 404 });
    await expect(bob.get(`/hangman/links/${id}/results`)).rejects.toMatchObject({ status: 404 });
    expect(await bob.get('/hangman/links')).toEqual({ links: [] });
    await ann.delete(`/hangman/links/${id}`);
    await expect(start(ann, { linkId: id })).rejects.toMatchObject({ code: 'link-not-found' });
    expect((await guess(bob, game, 'owl')).status).toBe('won');
  });

  it.each([
    [{ phrase: '123' }, 'bad-secret'],
    [{ phrase: 'a'.repeat(81) }, 'bad-secret'],
    [{ phrase: 'owl', clue: 'a'.repeat(301) }, 'bad-clue'],
  ])('refuses what cannot be played', async (body, code) => {
    const ann = await (await testServer()).guest('Ann');
    await expect(ann.post('/hangman/links', body)).rejects.toMatchObject({ status: 400, code });
  });
});

describe('a deck', () => {
  it("plays each card before any comes again, through a teacher's link too", async () => {
    const server = await testServer();
    const [teacher, pupil] = [await server.guest('Ms Lee'), await server.guest('Bob')];
    const capitals: Record<string, string> = { Peru: 'Lima', Norway: 'Oslo', Italy: 'Rome', '2 + 2': '4' };
    const { deckId } = await makeDeck(server, teacher, capitals);
    expect(await start(teacher, { deckId })).toMatchObject({ kind: 'deck', title: 'Capitals' });
    await expect(start(pupil, { deckId })).rejects.toMatchObject({ code: 'deck-not-found' });
    await expect(pupil.post('/hangman/links', { deckId })).rejects.toMatchObject({ code: 'deck-not-found' });

    const { id: linkId } = await teacher.post('/hangman/links', { deckId });
    expect((await teacher.post('/hangman/links', { deckId })).id).toBe(linkId);
    const clues = [];
    for (let round = 0; round < 4; round++) {
      const game = await start(pupil, { linkId });
      clues.push(game.clue);
      await guess(pupil, game, capitals[game.clue!]!);
    }
    expect(clues.slice(0, 3).sort()).toEqual(['Italy', 'Norway', 'Peru']);
    expect(clues[3]).toBe(clues[0]);
    expect((await teacher.get(`/hangman/links/${linkId}/results`)).results).toEqual([{ name: 'Bob', won: 4, lost: 0 }]);

    await teacher.delete(`/decks/${deckId}`);
    await expect(start(pupil, { linkId })).rejects.toMatchObject({ code: 'link-not-found' });
  });

  it('is refused, and not shared, when no card can be played', async () => {
    const server = await testServer();
    const ann = await server.guest('Ann');
    const { deckId } = await makeDeck(server, ann, { '2 + 2': '4' });
    await expect(start(ann, { deckId })).rejects.toMatchObject({ code: 'no-card-to-guess' });
    await expect(ann.post('/hangman/links', { deckId })).rejects.toMatchObject({ code: 'no-card-to-guess' });
  });
});

it('only decks that can be played are offered, and those always are', async () => {
  const { app, guest } = await testServer({ random: (bound) => Math.floor(bound / 2) });
  const ada = await guest('Ada');
  const { user } = await ada.get('/me');
  const sums = Array.from({ length: 450 }, (_, number) => basicNote(`${number} + 1`, `${number + 1}`));
  const { deckId } = await deckOf(app, user, [basicNote('house', 'Haus'), ...sums]);
  const { id: empty } = await ada.post('/decks', { name: 'Empty' });
  await ada.post('/ready-made-decks/two-letter-words');
  expect((await ada.get('/hangman/decks')).decks.map(({ id }) => id)).toEqual([deckId]);
  expect(await ada.get(`/hangman/decks?deckId=${empty}`)).toEqual({ decks: [] });
  expect((await ada.post('/hangman/games', { deckId })).clue).toBe('house');
});

it('the search for decks stops when its caller hangs up, and has a rate', async () => {
  const { app, guest } = await testServer({ now: () => 1.7e12 });
  const ada = await guest('Ada');
  const { user } = await ada.get('/me');
  for (let search = 0; search < 60; search++) await ada.get('/hangman/decks');
  await expect(ada.get('/hangman/decks')).rejects.toMatchObject({ code: 'too-many-requests' });
  await deckOf(app, user, [basicNote('house', 'Haus')]);
  await expect(listHangmanDecks(app, user, {}, { hangUp: AbortSignal.abort(new Error('gone')) })).rejects.toThrow(
    'gone',
  );
});
