import { expect, test, vi } from 'vitest';
import { testClock, testServer } from '../../../../test/support/fixtures.ts';
import { dealing, gameBetween, move } from '../../../../test/support/stored-games.ts';
import { DAY_MS } from '../../../core/time.ts';
import { standard } from '../../../crossword/ruleset.ts';

const DEAL = 'CEIPRTU AAEHLNS';

/** Every game deals Ada the letters of PICTURE. */
async function table() {
  const clock = testClock();
  let random = dealing(standard, DEAL);
  const { app, guest, stranger } = await testServer({ now: clock.now, random: (bound) => random(bound) });
  const [ada, bob] = [await guest('Ada'), await guest('Bob')];
  const start = () => {
    random = dealing(standard, DEAL);
    clock.advance(1000);
    return gameBetween([ada, bob]);
  };
  const missPicture = async () => {
    const path = await start();
    await move(ada, path, '8G CUT');
    await bob.post(`${path}/resign`, {});
    return path.replace('games', 'reviews');
  };
  const kept = async (player = ada) => (await player.get('/kept-words')).words;
  const notes = async () => {
    const rows = await app.store.db.selectFrom('notes').select('content').orderBy('position').execute();
    return rows.map(({ content }) => JSON.parse(content));
  };
  return { app, clock, guest, stranger, ada, bob, start, missPicture, kept, notes };
}

test('a missed word becomes a card unasked, and playing it later is noticed', async () => {
  const { ada, start, missPicture, kept, notes } = await table();
  const { events } = await ada.listen();
  const analysis = await missPicture();
  await expect.poll(() => events.map(({ type }) => type)).toContain('words-kept');
  expect(await kept()).toMatchObject([{ word: 'PICTURE', source: 'review', turn: { href: `${analysis}?turn=1` } }]);
  expect(await notes()).toMatchObject([{ kind: 'anagram', letters: 'CEIPRTU' }, { kind: 'board' }]);
  expect((await notes())[0].words.map(({ word }) => word)).toEqual(['PICTURE', 'CUPRITE']);

  const later = await start();
  const reply = await ada.post(`${later}/moves`, { kind: 'typed', turn: 0, text: '8D PICTURE' });
  expect(reply.keptWords).toEqual(['PICTURE']);
  expect(await ada.get('/keeping/progress')).toMatchObject({
    kept: 1,
    learned: 0,
    used: 1,
    games: [{ reviewId: analysis.slice(9) }],
    isStrong: false,
  });
});

test('an analysis is the same however often it is read, and shows each player only their own words', async () => {
  const { ada, bob, missPicture, kept } = await table();
  const path = await missPicture();
  const [first, second] = await Promise.all([ada.get(path), ada.get(path)]);
  expect(first).toMatchObject({
    title: 'Ada against Bob',
    yourSeats: [0],
    kept: [{ word: 'PICTURE', turnNumber: 1, again: false }],
  });
  expect([second, await ada.get(path)]).toEqual([first, first]);
  expect(await bob.get(path)).toMatchObject({ review: first.review, yourSeats: [1], kept: [] });
  expect(await kept()).toMatchObject([{ timesMissed: 1 }]);
  await bob.patch('/me', { name: 'Robert' });
  expect((await ada.get(path)).review.players[1].name).toBe('Robert');
});

test('a word missed again comes due again, and makes no second card', async () => {
  const { app, clock, ada, missPicture, kept, notes } = await table();
  await ada.get(await missPicture());
  const learned = {
    phase: 'review',
    due: clock.now() + 30 * DAY_MS,
    stability: 30,
    difficulty: 5,
    interval_days: 30,
  } as const;
  await app.store.write((tx) =>
    tx.db
      .updateTable('cards')
      .set({ ...learned, reviewed_at: clock.now() })
      .execute(),
  );
  expect((await ada.get('/keeping/progress')).learned).toBe(1);

  expect((await ada.get(await missPicture())).kept).toContainEqual(
    expect.objectContaining({ word: 'PICTURE', again: true }),
  );
  expect((await notes()).filter(({ letters }) => letters === 'CEIPRTU')).toHaveLength(1);
  expect((await kept()).find(({ word }) => word === 'PICTURE').timesMissed).toBe(2);
  const card = await app.store.db
    .selectFrom('cards')
    .innerJoin('notes', 'notes.id', 'cards.note_id')
    .select('due')
    .where('guid', 'like', 'anagram-%-CEIPRTU')
    .executeTakeFirstOrThrow();
  expect(card.due).toBeLessThanOrEqual(clock.now());
});

test('a dropped word stays away until it is asked for', async () => {
  const { ada, missPicture, kept } = await table();
  const {
    kept: [picture],
    id,
  } = await ada.get(await missPicture());
  await ada.delete(`/kept-words/${picture.id}`);
  await ada.get(await missPicture());
  expect((await kept()).map(({ word }) => word)).not.toContain('PICTURE');
  expect(await ada.post('/kept-words', { word: 'picture', from: id })).toMatchObject({
    again: false,
    kept: { id: picture.id },
  });
});

test.each(['finished', 'running'])('a word played in a %s game is not kept', async (state) => {
  const { ada, bob, start, missPicture } = await table();
  const earlier = await start();
  await move(ada, earlier, '8D PICTURE');
  if (state === 'finished') {
    await bob.post(`${earlier}/resign`, {});
    await ada.get(earlier.replace('games', 'reviews'));
  }
  expect((await ada.get(await missPicture())).kept.map(({ word }) => word)).not.toContain('PICTURE');
});

test('with keeping off, a game is analysed and nothing is kept', async () => {
  const { ada, start, missPicture, notes } = await table();
  await ada.put('/keeping/settings', { enabled: false });
  await expect(move(ada, await start(), '8G PIRT')).rejects.toMatchObject({ code: 'not-a-word' });
  expect((await ada.get(await missPicture())).review.turns).toHaveLength(1);
  expect([await notes(), await ada.get('/keeping/settings')]).toEqual([[], { enabled: false }]);
});

test('a refused word privately makes one card, beside one for a real word', async () => {
  const { ada, bob, start, kept, notes } = await table();
  const path = await start();
  const before = await bob.get(path);
  for (const _ of [1, 2]) await expect(move(ada, path, '8G PIRT')).rejects.toMatchObject({ code: 'not-a-word' });
  await expect(move(ada, path, '8G TUIP')).rejects.toMatchObject({ code: 'not-a-word' });
  await expect.poll(async () => (await kept()).filter(({ source }) => source === 'refused').length).toBe(2);
  const cards = await notes();
  expect(
    cards
      .filter(({ valid }) => !valid)
      .map(({ word }) => word)
      .sort(),
  ).toEqual(['PIRT', 'TUIP']);
  expect(cards.filter(({ valid, meanings }) => valid && meanings.length > 0)).toHaveLength(2);
  expect(cards[0].wordList).toBe(before.wordList.name);
  expect([await bob.get(path), await kept(bob)]).toEqual([before, []]);
});

test('a word refused again and again queues only so much work', async () => {
  const { app, ada, start } = await table();
  const path = await start();
  const enqueue = vi.spyOn(app.jobs, 'enqueue');
  for (let sent = 0; sent < 35; sent++)
    await expect(move(ada, path, '8G PIRT')).rejects.toMatchObject({ code: 'not-a-word' });
  expect(enqueue.mock.calls.filter(([, job]) => job.name === 'keep-refused-words')).toHaveLength(30);
});

test('an opponent’s word is kept with one tap, and a word that is not on the board is not', async () => {
  const { ada, bob, start, kept } = await table();
  const path = await start();
  const from = path.slice('/games/'.length);
  await move(ada, path, '8D PICTURE');
  expect(await bob.post('/kept-words', { word: 'Picture', from })).toMatchObject({
    again: false,
    kept: { source: 'tap' },
  });
  expect(await bob.post('/kept-words', { word: 'PICTURE', from })).toMatchObject({
    again: true,
    kept: { timesMissed: 1 },
  });
  await expect(bob.post('/kept-words', { word: 'LANES', from })).rejects.toMatchObject({ code: 'word-not-shown' });
  expect(await kept(bob)).toHaveLength(1);
});

test('a running game is not analysed, not even when it is typed out and uploaded', async () => {
  const { ada, bob, start } = await table();
  const path = await start();
  await move(ada, path, '8G CUT');
  const analysis = path.replace('games', 'reviews');
  const typedOut = Buffer.from('>a: 8G CUT +10 10\n>b: AAEHLNS - +0 0');
  const calls = [
    () => bob.get(analysis),
    () => bob.post(`${analysis}/turns/1/attempts`, { kind: 'pass' }),
    () => bob.post('/reviews', typedOut),
  ];
  for (const call of calls) await expect(call()).rejects.toMatchObject({ code: 'game-not-over' });
});

test('a turn can be tried again', async () => {
  const { ada, missPicture } = await table();
  const attempts = `${await missPicture()}/turns/1/attempts`;
  expect(await ada.post(attempts, { kind: 'typed', text: '8d picture' })).toMatchObject({
    verdict: 'best',
    move: { score: 78 },
  });
  await expect(ada.post(attempts, { kind: 'typed', text: '8g pirt' })).rejects.toMatchObject({ code: 'not-a-word' });
  await expect(ada.post(attempts.replace('/1/', '/9/'), { kind: 'pass' })).rejects.toMatchObject({ status: 404 });
});

test('an upload is analysed once, keeps words when asked, and is its owner’s alone', async () => {
  const { ada, bob, kept } = await table();
  const file = '#player1 a Ann\n#player2 b Ben\n>a: CEIPRTU 8G CUT +10 10\n';
  const { id, ...details } = await ada.post('/reviews', Buffer.from(file));
  expect(details).toMatchObject({ gameId: null, title: 'Ann against Ben', yourSeats: [], kept: [] });
  expect((await ada.post('/reviews', Buffer.from(`#note again\r\n${file}`, 'utf16le'))).id).toBe(id);
  expect((await ada.post(`/reviews/${id}/keep`, { seat: 0 })).kept).toMatchObject([{ word: 'PICTURE' }]);
  expect((await ada.get(`/reviews/${id}/words/cut`)).valid).toBe(true);

  const [picture] = await kept();
  for (const [method, path, body] of [
    ['GET', `/reviews/${id}`],
    ['DELETE', `/reviews/${id}`],
    ['POST', `/reviews/${id}/keep`, { seat: 0 }],
    ['POST', '/kept-words', { word: 'CUT', from: id }],
    ['DELETE', `/kept-words/${picture.id}`],
  ] as const) {
    expect((await bob.send(method, path, body)).status).toBe(404);
  }
  await ada.delete(`/reviews/${id}`);
  expect([(await ada.get('/reviews')).uploads, (await kept()).length]).toEqual([[], 1]);
});

test('a damaged or oversized upload is refused', async () => {
  const { ada } = await table();
  await expect(ada.post('/reviews', Buffer.from('>a: CEIPRTU 1A CUT +10 10'))).rejects.toThrow(
    /Line 1: CUT cannot go there/,
  );
  await expect(ada.post('/reviews', { text: 'hello' })).rejects.toMatchObject({ code: 'bad-gcg' });
  expect((await ada.send('POST', '/reviews', Buffer.alloc(2 ** 20 + 1, 32))).status).toBe(413);
});

test('a game is no stranger’s to analyse, and a classic one has no analysis', async () => {
  const { ada, bob, guest, missPicture } = await table();
  await expect((await guest('Cy')).get(await missPicture())).rejects.toMatchObject({ status: 404 });
  const path = await gameBetween([ada, bob], { rules: 'classic' });
  await bob.post(`${path}/resign`, {});
  await expect(ada.get(path.replace('games', 'reviews'))).rejects.toMatchObject({ code: 'not-reviewable' });
});

test('ready-made decks come from the word list, and adding one twice doubles nothing', async () => {
  const { ada, notes, stranger } = await table();
  const { deckId } = await ada.post('/ready-made-decks/two-letter-words');
  const twos = await notes();
  expect(await ada.post('/ready-made-decks/two-letter-words')).toEqual({ deckId });
  expect(await notes()).toHaveLength(twos.length);
  expect(twos).toContainEqual(expect.objectContaining({ word: 'QI', valid: true }));
  expect(twos.filter(({ valid }) => !valid).length).toBeGreaterThan(30);

  await ada.post('/ready-made-decks/q-without-u');
  await ada.post('/ready-made-decks/likeliest-sevens');
  const racks = (await notes()).filter(({ kind }) => kind === 'anagram');
  expect(racks.map(({ letters }) => letters)).toEqual(expect.arrayContaining(['AQT', 'AEINRST']));
  expect(racks.filter(({ letters, words }) => words.some(({ word }) => word === letters))).toEqual([]);
  expect((await ada.get('/ready-made-decks')).decks.map((deck) => deck.deckId)).not.toContain(null);
  expect((await stranger().get('/ready-made-decks')).decks.map((deck) => deck.deckId)).toEqual([null, null, null]);
});
