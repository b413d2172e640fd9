import { expect, test } from 'vitest';
import { testApp, testClock, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf, numberedNotes } from '../../../test/support/study.ts';
import type { Grade } from '../../cards/grade.ts';
import type { Note } from '../../cards/note.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/time.ts';
import { cardRow, insertCards } from '../../store/study/cards.ts';
import { updateDeck } from '../../store/study/decks.ts';
import { insertNotes, noteRow } from '../../store/study/notes.ts';
import { viewDeck } from './decks.ts';
import { nextCard } from './next-card.ts';
import { editNote, findNotes } from './notes.ts';
import { viewStudyProgress } from './progress.ts';
import { reviewCard, suspendCard, undoReview } from './reviews.ts';
import { changeStudySettings } from './settings.ts';
import { makeDueAgain } from './special-decks.ts';

async function learner(notes: Note[], settings = {}, start?: string) {
  const clock = testClock(start);
  const app = await testApp({ now: clock.now });
  const user = await testUser(app);
  await changeStudySettings(app, user, { timeZone: 'UTC', ...settings });
  const next = (options = {}) => nextCard(app, user, options);
  const answer = async (grade: Grade) => {
    const card = (await next()).card!;
    const review = { cardId: card.id, number: card.reviewNumber };
    await reviewCard(app, user, { ...review, grade, durationMs: 1000 });
    return { card, review };
  };
  /** Answers all that is due, and gives the questions in order. */
  const finishDay = async (grade: Grade = 4) => {
    const asked = [];
    while ((await next()).card) asked.push((await answer(grade)).card.text.front);
    return asked.join(' ');
  };
  return { app, user, clock, next, answer, finishDay, ...(await deckOf(app, user, notes)) };
}

test('a card comes due on the day that its button said, and not before', async () => {
  const { clock, next, answer } = await learner(numberedNotes(1));
  const { card } = await answer(4);
  clock.advance(card.grades[3]!.waitMinutes * MINUTE_MS - 8 * HOUR_MS - 1);
  expect((await next()).card).toBeNull();
  clock.advance(1);
  expect(await next()).toMatchObject({ card: { id: card.id, phase: 'review' }, counts: { review: 1 } });
});

test('the limit on new cards is for each deck, and starts again at 4 am in New York', async () => {
  const settings = { newPerDay: 2, timeZone: 'America/New_York' };
  const { app, user, clock, finishDay } = await learner(numberedNotes(5), settings, '2030-01-15T23:50Z');
  expect(await finishDay()).toBe('Q1 Q2');
  clock.advance(20 * MINUTE_MS);
  await deckOf(app, user, [basicNote('other', 'deck')], 'Other');
  expect(await finishDay()).toBe('other');
  clock.advance(9 * HOUR_MS);
  expect(await finishDay()).toBe('Q3 Q4');
});

test('reviews come before new cards, and stop at their limit', async () => {
  const { clock, next, finishDay } = await learner(numberedNotes(4), { newPerDay: 3, reviewsPerDay: 2 });
  await finishDay();
  clock.advance(30 * DAY_MS);
  expect((await next()).counts).toEqual({ new: 1, learning: 0, review: 2 });
  expect(await finishDay()).toMatch(/^Q[123] Q[123] Q4$/);
});

test('a missed card comes back once its minute is up', async () => {
  const { clock, answer, finishDay } = await learner(numberedNotes(3));
  await answer(1);
  expect((await answer(4)).card.text.front).toBe('Q2');
  clock.advance(MINUTE_MS);
  expect(await finishDay()).toBe('Q1 Q3');
});

test('the cards of one note are asked on different days', async () => {
  const { clock, next, finishDay } = await learner(numberedNotes(2, { reversed: true }));
  expect((await next()).counts.new).toBe(2);
  expect(await finishDay()).toBe('Q1 Q2');
  clock.advance(DAY_MS);
  expect(await finishDay()).toBe('A1 A2');
  clock.advance(30 * DAY_MS);
  expect((await next()).counts.review).toBe(2);
  expect((await finishDay()).match(/\d/g)?.sort()).toEqual(['1', '2']);
});

test('undo puts back the card, its sibling, the limits and the log', async () => {
  const { app, user, next, answer } = await learner(numberedNotes(2, { reversed: true }));
  const state = async () => [await next(), await viewStudyProgress(app, user)];
  const before = await state();
  const reviews = [await answer(1), await answer(4), await answer(3)].map(({ review }) => review);
  await expect(undoReview(app, user, reviews[0]!)).rejects.toMatchObject({ code: 'stale-review' });
  for (const review of reviews.toReversed()) await Promise.all([1, 2].map(() => undoReview(app, user, review)));
  expect(await state()).toEqual(before);
});

test('a review sent twice counts once, and another grade for it is refused', async () => {
  const { app, user, next } = await learner(numberedNotes(1));
  const review = { cardId: (await next()).card!.id, number: 1, grade: 3 } as const;
  await Promise.all([1, 2, 3].map(() => reviewCard(app, user, review)));
  await expect(reviewCard(app, user, { ...review, grade: 1 })).rejects.toMatchObject({ code: 'stale-review' });
  await expect(reviewCard(app, user, { ...review, number: 5 })).rejects.toMatchObject({ code: 'stale-review' });
  expect((await viewStudyProgress(app, user)).days).toMatchObject([{ reviews: 1 }]);
});

test('a suspended card waits until it is brought back', async () => {
  const { app, user, next, finishDay } = await learner(numberedNotes(2));
  const { id } = (await next()).card!;
  await suspendCard(app, user, { cardId: id, suspended: true });
  expect(await finishDay()).toBe('Q2');
  await suspendCard(app, user, { cardId: id, suspended: false });
  expect(await finishDay()).toBe('Q1');
});

test('an edit keeps the progress of the cards that remain', async () => {
  const cloze = (text: string): Note => ({ content: { kind: 'cloze', format: 'text', text }, tags: [] });
  const { app, user, notes, answer } = await learner([cloze('{{c1::a}} {{c2::b}}')]);
  const { card } = await answer(4);
  expect((await editNote(app, user, { noteId: notes[0]!.id, ...cloze('{{c1::A}} b {{c3::c}}') })).cards).toMatchObject([
    { id: card.id, phase: 'review', reviews: 1, dueInDays: card.grades[3]!.waitMinutes / 1440 },
    { ordinal: 2, phase: 'new' },
  ]);
});

test('a card that is made due again comes up today, even past the limit on new cards', async () => {
  const { app, user, notes, finishDay } = await learner(numberedNotes(2), { newPerDay: 1 });
  await finishDay();
  for (const { id } of notes) await app.store.write((tx) => makeDueAgain(app, tx, user.id, id));
  expect(await finishDay()).toBe('Q2 Q1');
});

test("choices come from the same side of the deck's other cards", async () => {
  const { notes, next } = await learner([basicNote('Q0', 'A0', { reversed: true }), ...numberedNotes(3)]);
  const choicesOf = async (ordinal: number) =>
    (await next({ cardId: `${notes[0]!.id}-${ordinal}`, choices: true })).card!.choices.toSorted().join(' ');
  expect([await choicesOf(0), await choicesOf(1)]).toEqual(['A0 A1 A2 A3', 'Q0 Q1 Q2 Q3']);
});

test('the cards of an import show only once it is published', async () => {
  const { app, user, deckId } = await learner(numberedNotes(1));
  const note = { ...basicNote('late', 'card'), id: 'late', deckId, position: 1 };
  await app.store.write(async ({ db }) => {
    await updateDeck(db, deckId, { import_id: 'running' });
    await insertNotes(db, [noteRow(note, 0, 'running')]);
    await insertCards(db, [{ ...cardRow(note, 0), import_id: 'running' }]);
  });
  const counts = async () => {
    const { cards, due } = await viewDeck(app, user, { deckId });
    const { total } = await findNotes(app, user, { deckId, offset: 0, limit: 9 });
    return [cards, due, total, (await viewStudyProgress(app, user)).stages.new];
  };
  expect(await counts()).toEqual([1, 1, 1, 1]);
  await app.store.write(({ db }) => updateDeck(db, deckId, { import_id: null }));
  expect(await counts()).toEqual([2, 2, 2, 2]);
});

test('progress counts first tries at cards in review, and forecasts from today', async () => {
  const { app, user, clock, answer, finishDay } = await learner(numberedNotes(4), { maxIntervalDays: 1 });
  await finishDay();
  clock.advance(DAY_MS);
  await answer(1);
  await finishDay(3);
  const progress = await viewStudyProgress(app, user);
  expect(progress).toMatchObject({ today: '2030-01-16', streak: 2, stages: { new: 0, young: 4 } });
  expect(progress.days).toEqual([
    { date: '2030-01-15', reviews: 4, durationMs: 4000, tested: 0, recalled: 0 },
    { date: '2030-01-16', reviews: 5, durationMs: 5000, tested: 4, recalled: 3 },
  ]);
  expect(progress.forecast.slice(0, 3)).toEqual([0, 4, 0]);
  clock.advance(2 * DAY_MS);
  expect(await viewStudyProgress(app, user)).toMatchObject({ streak: 0, forecast: [4, ...Array(29).fill(0)] });
});
