import { expect, onTestFinished, test, vi } from 'vitest';
import { dumpTables } from '../../../test/support/dump-tables.ts';
import { testApp, testServer, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf } from '../../../test/support/study.ts';
import { createTestDatabase } from '../../../test/support/test-database.ts';
import { queuedJobs } from '../../store/jobs.ts';
import { insertMany } from '../../store/study/bulk.ts';
import { bytesOfDecks } from '../../store/study/statistics.ts';
import { allPlayers } from '../storage/players.ts';
import { viewStudyProgress } from '../study/progress.ts';
import { shareDeck, viewSharedDeck } from '../study/sharing.ts';
import { authenticate } from './credentials.ts';
import { signIn, signUp } from './sign-in.ts';
import { closeAccount } from './user-data.ts';

/** A deck whose one card has been reviewed `count` times today. */
async function studiedDeck(app, user, count) {
  const { deckId } = await deckOf(app, user, [basicNote('Q', 'A')]);
  await app.store.write(async (tx) => {
    const cards = tx.db.updateTable('cards').set({ review_count: count }).where('deck_id', '=', deckId);
    const { id } = await cards.returning('id').executeTakeFirstOrThrow();
    const day = Math.floor(app.now() / 86_400_000);
    const review = { card_id: id, deck_id: deckId, at: app.now(), day, grade: 3, phase: 'review', elapsed_days: 1 };
    await insertMany(
      tx,
      'reviews',
      Array.from({ length: count }, (_, at) => ({ ...review, number: at + 1 })),
    );
  });
  return deckId;
}

test('a large account is gone at once, and is cleared away after a restart', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const app = await testApp(database);
  const ada = { name: 'Ada', password: 'a long password' };
  const call = { address: '::1', deviceLabel: 'Test', setSession: vi.fn() };
  const { user } = await signUp(app, undefined, ada, call);
  const [secret] = call.setSession.mock.lastCall;
  const { token } = await shareDeck(app, user, { deckId: await studiedDeck(app, user, 30_000) });

  await closeAccount(app, user);
  expect(await app.store.db.selectFrom('reviews').selectAll().limit(1).execute()).toHaveLength(1);
  expect(await authenticate(app, secret)).toBeUndefined();
  await expect(signIn(app, undefined, ada, call)).rejects.toMatchObject({ code: 'wrong-password' });
  await expect(viewSharedDeck(app, undefined, { token })).rejects.toMatchObject({ code: 'share-not-found' });
  expect(await allPlayers(app)).toEqual([]);
  await signUp(app, undefined, ada, call);

  const restarted = await testServer(database);
  await expect.poll(() => queuedJobs(restarted.app.store.db), { timeout: 20_000 }).toEqual([]);
  const { users, decks, reviews, deck_sizes } = await dumpTables(database);
  expect([users.length, decks, reviews, deck_sizes]).toEqual([1, [], [], []]);
});

test('a history too long to count on the request thread gives the same figures', async () => {
  const app = await testApp();
  const user = await testUser(app);
  expect(await bytesOfDecks(app.store.db, [await studiedDeck(app, user, 22_000)])).toBeGreaterThan(4 * 2 ** 20);
  expect(await viewStudyProgress(app, user)).toMatchObject({
    days: [{ reviews: 22_000, recalled: 22_000 }],
    stages: { new: 1 },
  });
});
