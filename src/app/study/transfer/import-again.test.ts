import { describe, expect, test } from 'vitest';
import { makeAnkiPackage } from '../../../../test/support/anki-package.ts';
import { testApp, testClock, testUser } from '../../../../test/support/fixtures.ts';
import { deckOf, finishDay, numberedNotes } from '../../../../test/support/study.ts';
import type { User } from '../../../contract/accounts.ts';
import { DAY_MS } from '../../../core/time.ts';
import { readDeckSync } from '../../../deck-files/read-deck.ts';
import { nextCard } from '../next-card.ts';
import { reviewCard, undoReview } from '../reviews.ts';
import { exportDeck } from './export-deck.ts';
import { type ImportRequest, importDeck } from './import-deck.ts';

describe('histories', () => {
  /** One learner's deck on two machines, studied once before they parted. */
  async function twoPlaces() {
    const clock = testClock();
    const app = await testApp({ now: clock.now });
    const [home, away] = [await testUser(app), await testUser(app)];
    const ids = new Map([[home, (await deckOf(app, home, numberedNotes(2))).deckId]]);
    const archive = async (user: User) =>
      (await exportDeck(app, user, { deckId: ids.get(user)!, format: 'archive' })).content;
    await finishDay(app, home);
    ids.set(away, (await importDeck(app, away, { bytes: await archive(home) })).deckId!);
    const reviewLater = async (user: User) => {
      clock.advance(60 * DAY_MS);
      const card = (await nextCard(app, user)).card!;
      await reviewCard(app, user, { cardId: card.id, number: card.reviewNumber, grade: 3 });
      return card;
    };
    const progress = async (user: User) => readDeckSync(await archive(user)).notes.map((note) => note.progress![0]!);
    return { app, home, away, archive, reviewLater, progress };
  }

  test('a newer archive brings its reviews and schedule once, and an older one changes nothing', async () => {
    const { app, home, away, archive, reviewLater, progress } = await twoPlaces();
    const older = await archive(home);
    await reviewLater(away);
    const bytes = await archive(away);
    for (const dryRun of [true, false]) {
      expect(await importDeck(app, home, { bytes, dryRun })).toMatchObject({
        updated: 1,
        unchanged: 1,
        mergedReviews: 1,
      });
    }
    for (const again of [bytes, older]) {
      expect(await importDeck(app, home, { bytes: again })).toMatchObject({ unchanged: 2, mergedReviews: 0 });
    }
    expect(await progress(home)).toEqual(await progress(away));
  });

  test('two that went their own ways end alike, with every review and the later schedule', async () => {
    const { app, home, away, archive, reviewLater, progress } = await twoPlaces();
    await reviewLater(away);
    const card = await reviewLater(home);
    const index = card.text.front === 'Q1' ? 0 : 1;
    const latest = (await progress(home))[index]!;
    const [fromHome, fromAway] = [await archive(home), await archive(away)];
    await importDeck(app, home, { bytes: fromAway });
    await importDeck(app, away, { bytes: fromHome });
    const merged = await progress(home);
    expect(merged).toEqual(await progress(away));
    expect(merged[index]).toMatchObject({ due: latest.due, memory: latest.memory, reviews: { length: 3 } });
    await undoReview(app, home, { cardId: card.id, number: 3 });
    expect((await progress(home))[index]?.reviews).toHaveLength(2);
  });

  test('a package that has been studied since brings its reviews, and a schedule that has none', async () => {
    const app = await testApp();
    const user = await testUser(app);
    const studied = { type: 2, due: 30_000, ivl: 9 };
    const packageOf = (...cards: object[]) =>
      makeAnkiPackage(cards.map((card, n) => ({ fields: [`Q${n}`, 'A'], cards: [card] })));
    await importDeck(app, user, { bytes: packageOf({}, {}, {}) });
    const bytes = packageOf({ ...studied, reviews: [{ id: 1.7e12, ease: 3 }] }, studied, {});
    expect(await importDeck(app, user, { bytes })).toMatchObject({ updated: 2, unchanged: 1, mergedReviews: 1 });
    expect(await finishDay(app, user)).toBe('Q2');
  });
});

test.each([
  [undefined, 'cat,chat', { name: 'Words', updated: 1 }],
  ['keep', 'cat,gato\ndog,perro\nowl,búho', { name: 'Words (2)', added: 3 }],
  ['update-if-same', 'cat,gato\ndog,perro\nowl,lechuza', { name: 'Words', updated: 1, unchanged: 2 }],
  ['update-if-same', 'cat,chat\ndog,chien\nowl,hibou', { name: 'Words (2)', added: 3 }],
] as [ImportRequest['namesake'], string, object][])(
  'a name that is taken, with %s and %j',
  async (namesake, list, result) => {
    const app = await testApp();
    const user = await testUser(app);
    await importDeck(app, user, { bytes: Buffer.from('cat,gato\ndog,perro\nowl,búho'), name: 'Words' });
    for (const dryRun of [true, false]) {
      const report = await importDeck(app, user, { bytes: Buffer.from(list), fileName: 'Words.csv', namesake, dryRun });
      expect(report).toMatchObject({ ...result, namesake: 'Words' });
    }
  },
);
