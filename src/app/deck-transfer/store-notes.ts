import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';
import { restoreProgress } from '../../cards/past-progress.ts';
import { newId } from '../../node/secure-random.ts';
import { insertMany, updateManyNotes } from '../../store/deck-transfer/bulk.ts';
import { type ImportRow, ordinalsOfNotes, suspendOtherCards } from '../../store/deck-transfer/imports.ts';
import type { Db, Transaction } from '../../store/store.ts';
import { type CardRow, cardRow, lastPlace, scheduleColumns } from '../../store/study/cards.ts';
import { storeNoteTypes, typesOf } from '../../store/study/note-types.ts';
import { nextPosition, noteRow } from '../../store/study/notes.ts';
import { type ReviewRow, reviewRow } from '../../store/study/reviews.ts';
import { settingsOf } from '../study/settings.ts';
import type { ChangedNote } from './match-notes.ts';

/** What decides where a file's cards fall in a deck's schedule. */
export interface Placing {
  readonly timeZone: string;
  /** New cards come after the one with this place. */
  readonly lastPlace: number;
}

export async function placingIn(db: Db, ownerId: string, deckId: string): Promise<Placing> {
  return { timeZone: (await settingsOf(db, ownerId)).timeZone, lastPlace: await lastPlace(db, deckId) };
}

/** Adds a batch of notes, with their cards and history, hidden until their import is published. */
export async function addHiddenNotes(
  tx: Transaction,
  running: ImportRow,
  notes: readonly ParsedNote[],
  now: number,
  placing: Placing,
): Promise<void> {
  const first = await nextPosition(tx.db, running.deck_id);
  // Ids that share a prefix share index pages. Wholly random ones would make each commit rewrite most of each index.
  const prefix = newId().slice(0, -3);
  const stored = notes.map(({ content, tags, guid, progress }, index): ChangedNote => {
    const id = prefix + index.toString(16).padStart(3, '0');
    return { id, deckId: running.deck_id, position: first + index, content, tags, guid, progress };
  });
  await storeNoteTypes(tx.db, running.deck_id, typesOf(notes));
  await insertMany(
    tx,
    'notes',
    stored.map((note) => noteRow(note, now, running.id)),
  );
  await addCards(tx, stored, (note) => cardOrdinals(note.content), running.id, placing);
}

/** Cards that a note already has keep their progress. One that it no longer makes is suspended, not deleted. */
export async function changeNotes(tx: Transaction, changed: readonly ChangedNote[], placing: Placing): Promise<void> {
  const held = await ordinalsOfNotes(
    tx.db,
    changed.map(({ id }) => id),
  );
  const notes = changed.filter(({ id }) => held.has(id));
  await updateManyNotes(tx, notes);
  for (const { id, content } of notes) {
    const kept = cardOrdinals(content);
    if (held.get(id)?.some((ordinal) => !kept.includes(ordinal))) await suspendOtherCards(tx.db, id, kept);
  }
  const gained = ({ id, content }: ChangedNote): number[] =>
    cardOrdinals(content).filter((ordinal) => !held.get(id)?.includes(ordinal));
  await addCards(tx, notes, gained, null, placing);
}

async function addCards(
  tx: Transaction,
  notes: readonly ChangedNote[],
  ordinalsOf: (note: ChangedNote) => readonly number[],
  importId: string | null,
  { timeZone, lastPlace }: Placing,
): Promise<void> {
  const cards: CardRow[] = [];
  const reviews: ReviewRow[] = [];
  for (const note of notes) {
    for (const ordinal of ordinalsOf(note)) {
      const card = Object.assign(cardRow(note, ordinal), { import_id: importId });
      const progress = note.progress?.find((past) => past.ordinal === ordinal);
      if (progress) {
        const { schedule, log } = restoreProgress(progress, timeZone);
        Object.assign(card, scheduleColumns(schedule), {
          suspended: Number(progress.suspended),
          review_count: log.length,
        });
        for (const [index, entry] of log.entries()) reviews.push(reviewRow(card, index + 1, entry));
      }
      if (card.phase === 'new') card.due += lastPlace;
      cards.push(card);
    }
  }
  await insertMany(tx, 'cards', cards);
  await insertMany(tx, 'reviews', reviews);
}
