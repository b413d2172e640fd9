import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';
import { restoreProgress } from '../../cards/past-progress.ts';
import { newId } from '../../node/secure-random.ts';
import { type ImportRow, suspendOtherCards } from '../../store/deck-transfer/imports.ts';
import type { Db } from '../../store/store.ts';
import { type CardRow, cardRow, cardsOfNotes, insertCards, scheduleColumns } from '../../store/study/cards.ts';
import { insertNotes, nextPosition, noteById, noteColumns, noteRow, updateNote } from '../../store/study/notes.ts';
import { insertReviews, type ReviewRow, reviewRow } from '../../store/study/reviews.ts';
import type { ChangedNote } from './match-notes.ts';

const REVIEWS_PER_INSERT = 1000;

/** Adds notes, with their cards and history, hidden until their import is published. */
export async function addHiddenNotes(
  db: Db,
  running: ImportRow,
  notes: readonly ParsedNote[],
  now: number,
  timeZone: string,
): Promise<void> {
  const first = await nextPosition(db, running.deck_id);
  // Ids that share a prefix share index pages. Wholly random ones would make each commit rewrite most of each index.
  const prefix = newId().slice(0, -3);
  const stored = notes.map((note, index) => ({
    ...note,
    id: prefix + index.toString(16).padStart(3, '0'),
    deckId: running.deck_id,
    position: first + index,
  }));
  await insertNotes(
    db,
    stored.map((note) => noteRow(note, now, running.id)),
  );
  await addCards(
    db,
    stored.map((note) => ({ note, ordinals: cardOrdinals(note.content) })),
    running.id,
    timeZone,
  );
}

/** Cards that a note already has keep their progress. One that it no longer makes is suspended, not deleted. */
export async function changeNotes(db: Db, notes: readonly ChangedNote[], timeZone: string): Promise<void> {
  const cards = await cardsOfNotes(
    db,
    notes.map(({ id }) => id),
  );
  const gains = [];
  for (const note of notes) {
    const had = (cards.get(note.id) ?? []).map(({ ordinal }) => ordinal);
    // The learner has deleted it meanwhile.
    if (had.length === 0 && !(await noteById(db, note.id))) continue;
    const ordinals = cardOrdinals(note.content);
    await updateNote(db, note.id, { ...noteColumns(note), guid: note.guid ?? null });
    if (ordinals.length > 0 && had.some((ordinal) => !ordinals.includes(ordinal)))
      await suspendOtherCards(db, note.id, ordinals);
    gains.push({ note, ordinals: ordinals.filter((ordinal) => !had.includes(ordinal)) });
  }
  await addCards(db, gains, null, timeZone);
}

async function addCards(
  db: Db,
  wanted: readonly { note: ChangedNote; ordinals: readonly number[] }[],
  importId: string | null,
  timeZone: string,
): Promise<void> {
  const cards: CardRow[] = [];
  const reviews: ReviewRow[] = [];
  for (const { note, ordinals } of wanted) {
    for (const ordinal of ordinals) {
      const card = { ...cardRow(note, ordinal), import_id: importId };
      const progress = note.progress?.find((past) => past.ordinal === ordinal);
      if (progress) {
        const { schedule, log } = restoreProgress(progress, timeZone);
        Object.assign(card, scheduleColumns(schedule), {
          suspended: Number(progress.suspended),
          review_count: log.length,
        });
        for (const [index, entry] of log.entries()) reviews.push(reviewRow(card, index + 1, entry));
      }
      cards.push(card);
    }
  }
  await insertCards(db, cards);
  for (let start = 0; start < reviews.length; start += REVIEWS_PER_INSERT) {
    await insertReviews(db, reviews.slice(start, start + REVIEWS_PER_INSERT));
  }
}
