import { latestSeats } from '../../store/keeping/analyses.ts';
import { keptCounts } from '../../store/keeping/kept-words.ts';
import { isKeeping, saveKeeping } from '../../store/keeping/learners.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';

const GAMES_SHOWN = 200;

interface KeepingProgress {
  readonly kept: number;
  readonly learned: number;
  readonly used: number;
  readonly games: { reviewId: string; at: number; equityLostPerTurn: number }[];
}

export async function keepingProgress(app: App, user: User): Promise<KeepingProgress> {
  const games = (await latestSeats(app.store.db, user.id, GAMES_SHOWN)).reverse().map((row) => ({
    reviewId: row.review_id,
    at: row.played_at,
    equityLostPerTurn: Math.round((row.equity_loss / row.judged_turns) * 10) / 10,
  }));
  return { ...(await keptCounts(app.store.db, user.id)), games };
}

export async function keepingSettings(app: App, user: User): Promise<{ enabled: boolean }> {
  return { enabled: await isKeeping(app.store.db, user.id) };
}

export function setKeeping(app: App, user: User, enabled: boolean): Promise<void> {
  return app.store.write((tx) => saveKeeping(tx.db, user.id, enabled));
}
