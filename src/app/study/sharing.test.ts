import { expect, test, vi } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { deckOf, numberedNotes } from '../../../test/support/study.ts';
import { requireRoomForCards, viewDeck } from './decks.ts';
import { copySharedDeck, shareDeck } from './sharing.ts';

test('notes with hundreds of cards each are copied whole, in short commits', async () => {
  const app = await testApp();
  const [teacher, pupil] = [await testUser(app), await testUser(app)];
  const text = Array.from({ length: 500 }, (_, index) => `{{c${index + 1}::word}}`).join(' ');
  const { deckId } = await deckOf(
    app,
    teacher,
    Array(5).fill({ content: { kind: 'cloze', format: 'text', text }, tags: [] }),
  );
  const token = await shareDeck(app, teacher, deckId);

  const write = vi.spyOn(app.store, 'write');
  const copy = await copySharedDeck(app, pupil, token);
  // One counts the request, one makes the deck, and three hold 1,000, 1,000 and 500 cards.
  expect(write).toHaveBeenCalledTimes(5);
  expect(await viewDeck(app, pupil, copy.deckId)).toMatchObject({ cards: 2500 });
});

test("a learner's decks together have room for a million cards", async () => {
  const app = await testApp();
  const learner = await testUser(app);
  for (const name of ['Spanish', 'French']) await deckOf(app, learner, numberedNotes(2), name);
  await requireRoomForCards(app.store.db, learner.id, 999_996);
  await expect(requireRoomForCards(app.store.db, learner.id, 999_997)).rejects.toMatchObject({ code: 'card-limit' });
});
