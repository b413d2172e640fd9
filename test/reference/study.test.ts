import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { viewDeck } from '../../src/app/study/decks.ts';
import { nextCard } from '../../src/app/study/next-card.ts';
import { findNotes } from '../../src/app/study/notes.ts';
import { reviewCard } from '../../src/app/study/reviews.ts';
import { importDeck } from '../../src/app/study/transfer/import-deck.ts';
import { CardGenerator, Deck, Round } from '../../src/index.ts';
import { testApp, testClock, testUser } from '../support/fixtures.ts';
import { referencePath } from '../support/reference-data.ts';

async function imported(folder: string, file: string, time?: string) {
  const app = await testApp({ now: testClock(time).now });
  const user = await testUser(app);
  const { deckId } = await importDeck(app, user, { bytes: readFileSync(referencePath(folder, file)) });
  return { app, user, deckId: deckId! };
}

test('all 13 cards that were due in a deck that buries nothing are asked', async () => {
  const { app, user, deckId } = await imported('decks', 'apkg2-mixed-cloze-fsrs.apkg');
  expect(await viewDeck(app, user, { deckId })).toMatchObject({ due: 13, bury: 'none' });
  for (let left = 13; left > 0; left--) {
    const card = (await nextCard(app, user)).card!;
    await reviewCard(app, user, { cardId: card.id, number: card.reviewNumber, grade: 3 });
  }
  expect(await nextCard(app, user)).toMatchObject({ card: null, held: { siblings: 0, overLimit: 0 } });
});

test('the options of the newest packages are read', async () => {
  const { app, user, deckId } = await imported('decks', 'apkg3-collection.colpkg');
  expect((await viewDeck(app, user, { deckId })).bury).toBe('none');
});

test('a shuffled deck starts with the card of the lowest position', async () => {
  const { app, user, deckId } = await imported('decks', 'apkg1-apgov-reversed.apkg');
  expect((await nextCard(app, user)).card?.text.back).toBe('unified government');
  expect((await viewDeck(app, user, { deckId })).bury).toBe('all');
});

test('a card with an interval of 400 days and one logged review goes further on Good', async () => {
  const { app, user, deckId } = await imported('odd-files', 'anki-short-history.apkg', '2026-12-25T12:00Z');
  const { notes } = await findNotes(app, user, { deckId, offset: 0, limit: 1 });
  const { card } = await nextCard(app, user, { cardId: notes[0]!.cards[0]!.id });
  expect(card!.grades[2]!.waitMinutes / 1440).toBeGreaterThan(400);
});

test('izmir is right for İzmir', () => {
  const { cards } = new CardGenerator(referencePath('odd-files', 'case-turkish.txt'));
  expect(new Round(new Deck(cards)).recordGuess('izmir').correct).toBe(true);
});
