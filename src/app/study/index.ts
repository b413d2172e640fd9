// What study does for other areas: it lends a deck's cards to a game, and keeps the decks that Wordkeep fills.

export { chosenDecks, lockOwnDeck, ownDeck } from './decks.ts';
export { sweepMedia } from './delete-deck.ts';
export { addNotes } from './note-writes.ts';
export { firstCards, randomCards } from './sample-cards.ts';
export {
  cardWithContent,
  deleteSpecialNote,
  makeDueAgain,
  replaceContent,
  specialCards,
  specialDeck,
  specialDeckId,
  specialNoteId,
  unlinkTurn,
} from './special-decks.ts';
