import type { LogEntry, Schedule } from '../../cards/schedule.ts';
import type { Db } from '../../store/store.ts';
import { type CardRow, scheduleColumns, updateCard } from '../../store/study/cards.ts';
import { replaceReviews, reviewRow, reviewRowsOf } from '../../store/study/reviews.ts';

/**
 * Joins a card's history with another history of the same card. Every review is kept once, known by its moment, and
 * the side that was reviewed last gives the schedule. The caller holds `lockCardsOf`.
 */
export async function mergeHistory(
  db: Db,
  card: CardRow,
  other: { readonly schedule: Schedule; readonly log: readonly LogEntry[]; readonly suspended: boolean },
): Promise<void> {
  const own = await reviewRowsOf(db, card.id);
  const known = new Set(own.map(({ at }) => at));
  const unseen = other.log.filter(({ at }) => !known.has(at)).map((entry) => reviewRow(card, 0, entry));
  const joined = [...own, ...unseen].sort((a, b) => a.at - b.at);
  const rows = joined.map((row, index) => {
    const elapsed_days = Math.max(0, row.day - (joined[index - 1] ?? row).day);
    return { ...row, number: index + 1, ...(index > 0 && { elapsed_days }) };
  });
  if (unseen.length > 0) await replaceReviews(db, card.id, rows);
  const isAhead = other.schedule.phase !== 'new' && (other.schedule.reviewedAt ?? 0) > (card.reviewed_at ?? -1);
  await updateCard(db, card.id, {
    review_count: rows.length,
    ...(isAhead && { ...scheduleColumns(other.schedule), suspended: card.suspended || Number(other.suspended) }),
  });
}
