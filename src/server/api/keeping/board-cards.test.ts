import { expect, test } from 'vitest';
import type { ApiClient } from '../../../../test/support/api-client.ts';
import { testClock, testServer } from '../../../../test/support/fixtures.ts';
import { dealing, gameBetween, move } from '../../../../test/support/stored-games.ts';
import { BOARD_NOTE } from '../../../../test/support/study.ts';
import { EXPORT_FORMATS } from '../../../cards/export-formats.ts';
import { seededRandom } from '../../../core/random.ts';
import { makeGcg } from '../../../crossword/gcg/make.ts';
import { standard } from '../../../crossword/ruleset.ts';
import { noteContentSchema } from '../../../deck-files/note-schema.ts';
import { chooseMove } from '../../../engine/bots/choose-move.ts';
import { dealGame, playOn } from '../../../engine/bots/self-play.ts';
import { PUZZLE_LESSONS } from '../../../engine/puzzles/puzzle.ts';
import { loadLexicon } from '../../../node/load-lexicon.ts';

const upload = (ada: ApiClient, ...turns: string[]) =>
  ada.post('/reviews', Buffer.from(['#player1 ada Ada', '#player2 bob Bob', ...turns].join('\n')));

async function miss(ada: ApiClient, rack: string, play: string) {
  const { id } = await upload(ada, `>ada: ${rack} ${play} +10 10`);
  return ada.post(`/reviews/${id}/keep`, { seat: 0 });
}

async function boardNotes(ada: ApiClient) {
  const { deckId } = await ada.get('/kept-words');
  const { notes } = deckId ? await ada.get(`/decks/${deckId}/notes`) : { notes: [] };
  return notes.filter(({ content }) => content.kind === 'board');
}

test('a play that was not seen is asked on its own board, and then on fresh ones that wait for their answer', async () => {
  const ada = await (await testServer({ now: testClock().now })).guest('Ada');
  const analysis = await miss(ada, 'CEIPRTU', '8G CUT');
  expect(analysis.boardCards).toEqual([{ lesson: 'bingo', turnNumber: 1 }]);
  const card = `/cards/${(await boardNotes(ada))[0].cards[0].id}`;
  const own = await ada.get(`${card}/puzzle`);
  expect(own).toMatchObject({ isOwn: true, turn: { href: `/reviews/${analysis.id}?turn=1` } });
  const passes = async ({ puzzle }, text: string) =>
    (await ada.post('/puzzle-attempts', { puzzle, move: { kind: 'typed', text } })).passes;
  expect([await passes(own, '8g cut'), await passes(own, 'h8 picture')]).toEqual([false, true]);

  await ada.put(`${card}/reviews/1`, { grade: 3 });
  const fresh = await ada.get(`${card}/puzzle`);
  expect(fresh).toMatchObject({ isOwn: false, puzzle: { lesson: 'bingo' } });
  expect(fresh.puzzle.position).not.toBe(own.puzzle.position);
  expect(await passes(fresh, fresh.puzzle.answer)).toBe(true);
  await ada.put(`${card}/reviews/2`, { grade: 3 });
  expect((await ada.get(`${card}/puzzle`)).puzzle.position).not.toBe(fresh.puzzle.position);
  await ada.delete(`${card}/reviews/2`);
  expect(await ada.get(`${card}/puzzle`)).toEqual(fresh);
});

test('a lesson has one card, which takes a new turn once its last is answered', async () => {
  const ada = await (await testServer({ now: testClock().now })).guest('Ada');
  await miss(ada, 'CEIPRTU', '8G CUT');
  expect((await miss(ada, 'ACEHRTE', '8G CAT')).boardCards).toEqual([]);
  const card = `/cards/${(await boardNotes(ada))[0].cards[0].id}`;
  await ada.put(`${card}/reviews/1`, { grade: 4 });

  expect((await miss(ada, 'ACINPTA', '8G CAT')).boardCards).toHaveLength(1);
  expect(await boardNotes(ada)).toMatchObject([{ cards: [{ reviews: 1, dueInDays: 0 }] }]);
  expect(await ada.get(`${card}/puzzle`)).toMatchObject({
    isOwn: true,
    puzzle: { answer: expect.stringContaining('CAPTAIN') },
  });
});

test('a game gives two at most', async () => {
  const { guest } = await testServer();
  const ada = await guest('Ada');
  const [lexicon, random] = [loadLexicon(), seededRandom(1)];
  const game = playOn(dealGame(standard, ['Ada', 'Bob'], random), lexicon, random, (view) => {
    if (view.bagSize < 7) return undefined;
    return view.seat === 0 ? { kind: 'exchange', tiles: view.rack } : chooseMove('casual', view, lexicon, random);
  });
  const { id } = await ada.post('/reviews', Buffer.from(makeGcg(game)));
  const { withinReach, boardCards } = await ada.post(`/reviews/${id}/keep`, { seat: 0 });
  const lessons = withinReach[0].turns.filter(({ loss, cause }) => loss >= 10 && PUZZLE_LESSONS.includes(cause));
  expect(new Set(lessons.map(({ cause }) => cause)).size).toBeGreaterThan(2);
  expect(boardCards).toHaveLength(2);
  expect((await ada.post(`/reviews/${id}/keep`, { seat: 1 })).boardCards).toEqual(boardCards);
});

test('it goes with "I am not", loses its link with its upload, and is not made with keeping off', async () => {
  const { guest } = await testServer({ random: dealing(standard, 'CEIPRTU AAEHLNS') });
  const [ada, bob] = [await guest('Ada'), await guest('Bob')];
  await ada.put('/keeping/settings', { enabled: false });
  const path = await gameBetween([ada, bob]);
  await move(ada, path, '8H CUT');
  await bob.post(`${path}/resign`, {});
  expect(await ada.get(path.replace('games', 'reviews'))).toMatchObject({ yourSeats: [0], boardCards: [] });

  const { id } = await miss(ada, 'CEIPRTU', '8G CUT');
  await ada.delete(`/reviews/${id}/keep`);
  expect(await boardNotes(ada)).toEqual([]);
  await ada.post(`/reviews/${id}/keep`, { seat: 0 });
  await ada.delete(`/reviews/${id}`);
  expect((await boardNotes(ada)).map(({ content }) => content.turn)).toEqual([undefined]);
});

test('elsewhere it is a plain card with no answer to type, and every export reads back', async () => {
  const { guest } = await testServer();
  const [ada, bob] = [await guest('Ada'), await guest('Bob')];
  const deckId = (await ada.post('/decks', { name: 'Boards' })).id;
  const deck = `/decks/${deckId}`;
  await ada.post(`${deck}/notes`, { content: BOARD_NOTE });
  const { card } = await ada.get('/study/next?choices=true');
  expect(card).toMatchObject({ kind: 'board', choices: [], text: { answers: [] } });
  expect(card.text.front).toContain('Your rack: C E I P R T U');
  expect(card.text.back).toContain('8D PICTURE');
  expect(await ada.get(`${deck}/round`)).toEqual([]);
  expect((await ada.get('/hangman/decks')).decks).toEqual([]);
  expect((await ada.get(`${deck}/notes?search=picture`)).total).toBe(1);

  await bob.post(`/shared-decks/${(await ada.put(`${deck}/share`)).token}/copy`);
  expect((await bob.get(`/cards/${(await bob.get('/study/next')).card.id}/puzzle`)).isOwn).toBe(true);
  for (const [format, { extension }] of Object.entries(EXPORT_FORMATS)) {
    const { bytes } = await ada.send('GET', `${deck}/export?format=${format}`);
    const copy = await bob.post(`/imports?name=${format}&fileName=boards${extension}`, bytes);
    const { notes } = await bob.get(`/decks/${copy.deckId}/notes`);
    expect(notes.map(({ front }) => front.replace(/\s+/g, ' '))).toEqual([card.text.front.replace(/\s+/g, ' ')]);
    if (format === 'archive') expect(notes[0].content).toEqual(BOARD_NOTE);
  }
});

test.each([
  [{ position: '<script>' }, /position/i],
  [{ position: BOARD_NOTE.position.replace('CEIPRTU', 'ZZZZZZZ') }, /Z/],
  [{ answer: '8D ZEBRA' }, /rack is short/],
  [{ answer: 'pass' }, /putting tiles/],
])('a board note with %j is refused', (change, reason) => {
  expect(noteContentSchema.safeParse({ ...BOARD_NOTE, ...change }).error?.issues[0]?.message).toMatch(reason);
});

test('a drill gives another position for each number', async () => {
  const ada = await (await testServer()).guest('Ada');
  const [one, same, other] = await Promise.all([1, 1, 2].map((number) => ada.get(`/drills/parallel/${number}`)));
  expect(same).toEqual(one);
  expect(other.position).not.toBe(one.position);
  expect((await ada.send('GET', '/drills/luck/1')).status).toBe(400);
});
