import { WordkeepError } from '../../core/refusal.ts';
import { adjustmentsOf } from '../../crossword/transcript.ts';
import { insertReview, type ReviewRow, reviewById } from '../../store/keeping/reviews.ts';
import type { Transaction } from '../../store/store.ts';
import { type App, perApp } from '../app.ts';
import { ownerOfWork } from '../games/seats.ts';
import { loadGame, type StoredGame } from '../games/stored-game.ts';
import type { Job } from '../jobs/job.ts';
import { wordSourceFor } from '../word-lists/word-lists.ts';
import { inWorker } from './in-worker.ts';
import { keepFromSeat } from './review-words.ts';

export const reviewJob: Job<{ gameId: string }> = {
  name: 'review-game',
  lane: 'background',
  async run(app, { gameId }) {
    const stored = await loadGame(app, app.store.db, gameId);
    if (stored) await reviewOfGame(app, stored);
  },
};

/** The job and a player who opens the review ask at about the same moment, and share the work. */
const underWay = perApp(() => new Map<string, Promise<ReviewRow>>());

export async function oweReview(app: App, tx: Transaction, stored: StoredGame): Promise<void> {
  if (stored.rules !== 'standard') return;
  await app.jobs.enqueue(tx, reviewJob, { gameId: stored.id }, { owner: ownerOfWork(stored.seats) });
}

/** The review of a finished game, with each player's words kept. Whatever of that is still owed is done first. */
export function reviewOfGame(app: App, stored: StoredGame): Promise<ReviewRow> {
  const work = underWay(app).get(stored.id) ?? settle(app, stored).finally(() => underWay(app).delete(stored.id));
  underWay(app).set(stored.id, work);
  return work;
}

async function settle(app: App, stored: StoredGame): Promise<ReviewRow> {
  const row = (await reviewById(app.store.db, stored.id)) ?? (await makeReview(app, stored));
  for (const [seat, { kind, userId }] of stored.seats.entries()) {
    if (kind === 'person' && userId) await keepFromSeat(app, userId, row, seat);
  }
  const names = stored.seats.map(({ name }) => name);
  // The first release stored no adjustments.
  const review = { ...row.review, adjustments: adjustmentsOf(stored.game) };
  return withNames({ ...row, review, title: titleFor(names) }, names);
}

async function makeReview(app: App, { id, rules, game, seats, updatedAt }: StoredGame): Promise<ReviewRow> {
  const hash = game.setup.lexiconHash;
  if (rules !== 'standard' || !hash || game.status === 'cancelled') {
    throw new WordkeepError('not-reviewable', 'Only a standard game that was played to its end has a review.');
  }
  if (game.status !== 'over') throw new WordkeepError('game-not-over', 'The review is made when the game is over.');
  const source = await wordSourceFor(app, hash);
  const review = await inWorker(app, { owner: ownerOfWork(seats) }, 'background', 'reviewPlayed', { game, source });
  const origin = { id, game_id: id, uploader_id: null, digest: null, title: '', created_at: updatedAt };
  // No name is stored with it, so that a player can change theirs or leave.
  const row = withNames({ ...origin, lexicon_hash: hash, word_list: source.name, review }, []);
  await app.store.write((tx) => insertReview(tx.db, row));
  return row;
}

function withNames(row: ReviewRow, names: readonly string[]): ReviewRow {
  const players = row.review.players.map((player, seat) => ({ ...player, name: names[seat] ?? '' }));
  return { ...row, review: { ...row.review, players } };
}

export function titleFor(names: readonly string[]): string {
  return names.length === 2 ? names.join(' against ') : names.join(', ');
}
