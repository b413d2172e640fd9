// What other areas may use.

export { type CardDrawer, cardDrawer } from './card-drawer.ts';
export { chosenDecks, lockOwnDeck, ownDeck, specialDeck } from './decks.ts';
export { sweep } from './delete-deck.ts';
export { addNotes, makeDueAgain, rewriteNote } from './note-writes.ts';
export { takingTurns } from './take-turns.ts';
