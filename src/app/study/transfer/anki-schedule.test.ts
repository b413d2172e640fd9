import { describe, expect, test } from 'vitest';
import { makeAnkiPackage, type PackageNote, REVERSED } from '../../../../test/support/anki-package.ts';
import { testApp, testClock, testUser } from '../../../../test/support/fixtures.ts';
import { basicNote, finishDay } from '../../../../test/support/study.ts';
import { restoreProgress } from '../../../cards/past-progress.ts';
import { DAY_MS } from '../../../core/time.ts';
import { readDeckSync } from '../../../deck-files/read-deck.ts';
import { changeDeck, viewDeck } from '../decks.ts';
import { nextCard } from '../next-card.ts';
import { createNote } from '../notes.ts';
import { changeStudySettings } from '../settings.ts';
import { exportDeck } from './export-deck.ts';
import { importDeck } from './import-deck.ts';

const AT = 1_700_000_000_000;
const overdue = { type: 2, due: 1, ivl: 9 };
const siblings: PackageNote[] = [
  { type: REVERSED, fields: ['a', 'A'], cards: [overdue, overdue] },
  { type: REVERSED, fields: ['b', 'B'], cards: [{}, {}] },
];

async function imported(bytes: Uint8Array) {
  const app = await testApp({ now: testClock().now });
  const user = await testUser(app);
  const deckId = (await importDeck(app, user, { bytes })).deckId!;
  const viaArchive = async () =>
    (
      await importDeck(app, user, {
        bytes: (await exportDeck(app, user, { deckId, format: 'archive' })).content,
        name: 'Again',
      })
    ).deckId!;
  return { app, user, deckId, viaArchive };
}

describe('burying', () => {
  test.each([
    [1, { buryNew: true, buryReviews: true }, 'a b', 2],
    [2, { buryNew: true }, 'a A b', 1],
    [3, { buryReviews: true }, 'a b B', 1],
    [3, {}, 'a A b B', 0],
    [3, undefined, 'a b', 2],
  ] as const)('a package of version %i with %j asks %s', async (version, options, asked, held) => {
    const { app, user, deckId } = await imported(makeAnkiPackage(siblings, { version, options }));
    expect(await viewDeck(app, user, { deckId })).toMatchObject({
      due: 4 - held,
      held: { siblings: held, overLimit: 0 },
    });
    expect(await finishDay(app, user)).toBe(asked);
    expect((await nextCard(app, user)).held).toEqual({ siblings: held, overLimit: 0 });
  });

  test("the learner's choice frees the cards today, outlasts another import and travels in an archive", async () => {
    const bytes = makeAnkiPackage(siblings, { options: { buryNew: true, buryReviews: true } });
    const { app, user, deckId, viaArchive } = await imported(bytes);
    await finishDay(app, user);
    await changeDeck(app, user, { deckId, bury: 'none' });
    await importDeck(app, user, { bytes });
    expect(await finishDay(app, user)).toBe('A B');
    expect((await viewDeck(app, user, { deckId: await viaArchive() })).bury).toBe('none');
  });

  test('reviews past the daily limit are counted', async () => {
    const { app, user } = await imported(makeAnkiPackage(siblings.slice(0, 1), { options: {} }));
    await changeStudySettings(app, user, { reviewsPerDay: 1 });
    expect(await finishDay(app, user)).toBe('a');
    expect((await nextCard(app, user)).held).toEqual({ siblings: 0, overLimit: 1 });
  });
});

test('new cards come by position, before those added later, and an archive keeps the order', async () => {
  const notes = [
    { type: REVERSED, fields: ['a', 'A'], cards: [{ due: 40 }, { due: 10 }] },
    { type: REVERSED, fields: ['b', 'B'], cards: [{ due: 20 }, { due: 30 }] },
  ];
  const { app, user, deckId, viaArchive } = await imported(makeAnkiPackage(notes, { options: {} }));
  await createNote(app, user, { deckId, ...basicNote('written', 'here') });
  await importDeck(app, user, { bytes: Buffer.from('pasted,list'), deckId });
  for (const id of [await viaArchive(), deckId]) expect(await finishDay(app, user, id)).toBe('A b B a written pasted');
});

describe('memory', () => {
  const restored = (
    card: NonNullable<PackageNote['cards']>[number],
    options?: Parameters<typeof makeAnkiPackage>[1],
  ) => {
    const deck = readDeckSync(makeAnkiPackage([{ fields: ['a', 'b'], cards: [{ ...overdue, ...card }] }], options));
    return restoreProgress(deck.notes[0]!.progress![0]!, 'UTC');
  };

  test('a history with no learning step starts from its first interval', () => {
    const first = { id: AT, ease: 3, ivl: 400 };
    const { schedule } = restored({ reviews: [first] });
    expect(schedule.stability).toBe(400);
    const later = restored({ reviews: [first, { id: AT + 400 * DAY_MS, ease: 3 }] });
    expect(later.schedule.stability).toBeGreaterThan(800);
    expect(later.log).toHaveLength(2);
  });

  test('a low ease factor makes a card difficult, and FSRS logs the difficulty itself', () => {
    const difficulty = (factor: number) =>
      restored({ reviews: [{ id: AT, ease: 3, ivl: 30, factor }] }).schedule.difficulty;
    expect(difficulty(1300)).toBeGreaterThan(difficulty(2500));
    expect(difficulty(600)).toBeCloseTo(5.5);
  });

  test('a card that was learned twice starts from the second time', () => {
    const again = { id: AT + 99 * DAY_MS, ease: 3, type: 0 };
    const before = [
      { id: AT, ease: 4, type: 0 },
      { id: AT + 9 * DAY_MS, ease: 4 },
    ];
    expect(restored({ reviews: [...before, again] }).schedule).toEqual(restored({ reviews: [again] }).schedule);
  });

  test('a card with no history keeps the time of its last review', () => {
    expect(restored({ data: '{"s":100,"d":5,"lrt":1600000000}' }).schedule.reviewedAt).toBe(1_600_000_000_000);
  });

  test.each([
    [{ version: 1 }, [1, 3, 4, 2, 3]],
    [{ version: 3, options: { scheduler: 1 } }, [1, 3, 4, 2, 3]],
    [{ version: 1, options: { scheduler: 2 } }, [1, 2, 3, 2, 2]],
    [{ version: 2 }, [1, 2, 3, 2, 2]],
  ] as const)('learning grades in %j', (options, grades) => {
    const rows = [
      [0, 1],
      [0, 2],
      [0, 3],
      [1, 2],
      [2, 2],
    ];
    const reviews = rows.map(([type, ease], index) => ({ id: AT + index, type, ease: ease! }));
    expect(restored({ reviews }, options).log.map(({ grade }) => grade)).toEqual(grades);
  });

  test("the first scheduler's forgotten card is due at its minute", () => {
    expect(restored({ queue: 1, due: AT / 1000 }).schedule).toMatchObject({ phase: 'relearning', due: AT });
  });
});
