import { cardOrdinals } from '../../cards/card-ordinals.ts';
import { elapsedDays, nextSchedules } from '../../cards/schedule.ts';
import { studyDay } from '../../cards/study-day.ts';
import type { Input } from '../../contract/contract.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { MINUTE_MS } from '../../core/time.ts';
import type { Db } from '../../store/store.ts';
import { type CardRow, cardOfOwner, scheduleColumns, scheduleOf, updateCard } from '../../store/study/cards.ts';
import { noteById } from '../../store/study/notes.ts';
import { deleteReview, insertReviews, reviewOf, reviewRow } from '../../store/study/reviews.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { lockCardsOf } from './note-writes.ts';
import { settingsOf } from './settings.ts';

/** A learner who took longer had walked away. */
const MAX_DURATION_MS = 2 * MINUTE_MS;

export async function ownCard(db: Db, ownerId: string, cardId: string): Promise<CardRow> {
  const card = await cardOfOwner(db, ownerId, cardId);
  if (!card) throw new WordkeepError('card-not-found', 'There is no such card.');
  return card;
}

/** Logs a review and schedules the card. The same review sent again changes nothing. */
export function reviewCard(
  app: App,
  user: User,
  { cardId, number, grade, durationMs }: Input<'reviewCard'>,
): Promise<void> {
  return app.store.write(async (tx) => {
    await lockCardsOf(tx, user.id);
    const card = await ownCard(tx.db, user.id, cardId);
    if (number !== card.review_count + 1) {
      if ((await reviewOf(tx.db, cardId, number))?.grade === grade) return;
      throw new WordkeepError('stale-review', 'That card has been answered somewhere else in the meantime.');
    }
    const now = app.now();
    const settings = await settingsOf(tx.db, user.id);
    const before = scheduleOf(card);
    const after = nextSchedules(cardId, before, now, settings)[grade];
    const review = reviewRow(card, number, {
      at: now,
      day: studyDay(now, settings.timeZone),
      grade,
      phase: before.phase,
      elapsedDays: elapsedDays(before, now, settings.timeZone),
      durationMs: durationMs === undefined ? null : Math.min(Math.round(durationMs), MAX_DURATION_MS),
    });
    await insertReviews(tx.db, [{ ...review, schedule_before: JSON.stringify(before) }]);
    await updateCard(tx.db, cardId, { ...scheduleColumns(after), review_count: number });
  });
}

/** Takes a card's last review out of the log, and puts the card back as it was. Undoing it again changes nothing. */
export function undoReview(app: App, user: User, { cardId, number }: Input<'undoReview'>): Promise<void> {
  return app.store.write(async (tx) => {
    await lockCardsOf(tx, user.id);
    const card = await ownCard(tx.db, user.id, cardId);
    const review = await reviewOf(tx.db, cardId, number);
    if (!review) return;
    if (number !== card.review_count) throw new WordkeepError('stale-review', 'That card has been answered since.');
    if (review.schedule_before === null) {
      throw new WordkeepError('review-imported', 'That review came from an imported file, and cannot be undone.');
    }
    await deleteReview(tx.db, cardId, number);
    await updateCard(tx.db, cardId, {
      ...scheduleColumns(JSON.parse(review.schedule_before)),
      review_count: number - 1,
    });
  });
}

/** A suspended card keeps its progress, and is not asked until it is brought back. */
export function suspendCard(app: App, user: User, { cardId, suspended }: Input<'suspendCard'>): Promise<void> {
  return app.store.write(async (tx) => {
    const card = await ownCard(tx.db, user.id, cardId);
    const note = suspended ? undefined : await noteById(tx.db, card.note_id);
    if (note && !cardOrdinals(note.content).includes(card.ordinal)) {
      throw new WordkeepError('card-removed', 'The note no longer makes that card. Put its gap or side back first.');
    }
    await updateCard(tx.db, cardId, { suspended: Number(suspended) });
  });
}
