import { wordsPlayedBy } from '../../engine/analysis/analysis.ts';
import { type AnalysisRow, deleteSeats, seatsAnalysed } from '../../store/keeping/analyses.ts';
import { deleteKeptRow, isStudied, keptRow, MISSED_WORDS, saveKeptRow } from '../../store/keeping/kept-words.ts';
import { removePlayedWords } from '../../store/keeping/learners.ts';
import type { Transaction } from '../../store/store.ts';
import { specialDeckOf } from '../../store/study/decks.ts';
import { deleteNoteRow, noteByGuid } from '../../store/study/notes.ts';
import type { App } from '../app.ts';
import { lockOwnDeck } from '../study/index.ts';
import { lockKeeping } from './missed-deck.ts';
import type { KeptInAnalysis } from './missed-words.ts';

/** Undoes `keepFromSeat` for an upload, and returns the seats that had been the user's. */
export async function takeBackSeats(app: App, tx: Transaction, userId: string, row: AnalysisRow): Promise<number[]> {
  await lockKeeping(tx, userId);
  const seats = await seatsAnalysed(tx.db, userId, row.id);
  for (const { seat, kept, judged_turns } of seats) {
    for (const { guid } of JSON.parse(kept) as KeptInAnalysis[]) await takeBackMiss(tx, userId, guid, row.id);
    const isCountedElsewhere = judged_turns === 0 && row.review.players[seat]?.judgedTurns !== 0;
    if (!isCountedElsewhere) await removePlayedWords(tx.db, userId, wordsPlayedBy(seat, row.review.turns));
  }
  await deleteSeats(tx.db, userId, row.id);
  await app.events.publish(tx, [userId], { type: 'words-kept' });
  return seats.map(({ seat }) => seat);
}

/** The card goes only if nothing else vouches for it: no other miss, no study and no play of it. */
async function takeBackMiss(tx: Transaction, userId: string, guid: string, reviewId: string): Promise<void> {
  const row = await keptRow(tx.db, userId, guid);
  if (row?.origin_id !== reviewId || row.dropped) return;
  if (row.times_missed > 1) return saveKeptRow(tx.db, { ...row, origin_id: null, times_missed: row.times_missed - 1 });
  const deck = await specialDeckOf(tx.db, userId, MISSED_WORDS);
  const note = deck && (await noteByGuid(tx.db, (await lockOwnDeck(tx, userId, deck.id)).id, guid));
  if (!note || row.source !== 'review' || row.times_used > 0 || (await isStudied(tx.db, row.user_id, note.id))) return;
  await deleteNoteRow(tx.db, note.id);
  await deleteKeptRow(tx.db, userId, guid);
}
