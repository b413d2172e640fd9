import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { Note } from '../../cards/note.ts';
import { dueAgain } from '../../cards/schedule.ts';
import { newId } from '../../node/secure-random.ts';
import type { Transaction } from '../../store/store.ts';
import {
  type CardRow,
  cardRow,
  cardsOfNotes,
  deleteOtherCards,
  insertCards,
  lastPlace,
  scheduleColumns,
  scheduleOf,
  updateCard,
} from '../../store/study/cards.ts';
import { storeNoteTypes, typesOf } from '../../store/study/note-types.ts';
import {
  insertNotes,
  nextPosition,
  noteColumns,
  noteRow,
  type StoredNote,
  updateNote,
} from '../../store/study/notes.ts';
import type { App } from '../app.ts';
import { settingsOf } from './settings.ts';

// These run inside a caller's transaction, which holds the deck: see `lockOwnDeck` and `specialDeck`.

/** Adds up to 2,500 notes at the end of a deck, with their cards. */
export async function addNotes(
  app: App,
  tx: Transaction,
  deckId: string,
  notes: readonly Note[],
): Promise<StoredNote[]> {
  const first = await nextPosition(tx.db, deckId);
  const stored = notes.map((note, index) => ({ ...note, id: newId(), deckId, position: first + index }));
  await storeNoteTypes(tx.db, deckId, typesOf(notes));
  await insertNotes(
    tx.db,
    stored.map((note) => noteRow(note, app.now())),
  );
  const place = await lastPlace(tx.db, deckId);
  await insertCards(
    tx.db,
    stored.flatMap((note) => newCards(note, place)),
  );
  return stored;
}

/** Stores a note's new content and tags. The cards that it still makes keep their progress. */
export async function rewriteNote(tx: Transaction, note: StoredNote): Promise<void> {
  await storeNoteTypes(tx.db, note.deckId, typesOf([note]));
  await updateNote(tx.db, note.id, noteColumns(note));
  await insertCards(tx.db, newCards(note, await lastPlace(tx.db, note.deckId)));
  const ordinals = cardOrdinals(note.content);
  if (ordinals.length > 0) await deleteOtherCards(tx.db, note.id, ordinals);
}

export function newCards(note: StoredNote, place: number): CardRow[] {
  return cardOrdinals(note.content).map((ordinal) => cardRow(note, ordinal, place));
}

/** Brings a note's cards up today. One that the learner has suspended stays so. */
export async function makeDueAgain(app: App, tx: Transaction, ownerId: string, noteId: string): Promise<void> {
  const { timeZone } = await settingsOf(tx.db, ownerId);
  await lockCardsOf(tx, ownerId);
  for (const card of (await cardsOfNotes(tx.db, [noteId])).get(noteId) ?? []) {
    await updateCard(tx.db, card.id, scheduleColumns(dueAgain(scheduleOf(card), app.now(), timeZone)));
  }
}

/** Taken before a schedule is read in order to change it. */
export function lockCardsOf(tx: Transaction, ownerId: string): Promise<void> {
  return tx.lock(`cards-of:${ownerId}`);
}
