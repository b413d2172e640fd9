import { deflateSync, inflateSync } from 'node:zlib';
import type { Habit } from '../../engine/analysis/habits.ts';
import type { Reach } from '../../engine/analysis/verdicts.ts';
import type { Db } from '../store.ts';
import type { SeatRow } from './analyses.ts';

export interface ReachColumns {
  readonly reach: Uint8Array;
  readonly habits: string;
}

export function reachColumns(reach: Reach, habits: readonly Habit[]): ReachColumns {
  return { reach: deflateSync(JSON.stringify(reach)), habits: JSON.stringify(habits) };
}

export function reachIn(column: Uint8Array): Reach {
  return JSON.parse(inflateSync(column).toString());
}

/** The first one stored stays. */
export async function addReach(db: Db, { user_id, review_id, seat }: SeatRow, columns: ReachColumns): Promise<void> {
  const query = db.updateTable('reviewed_seats').set(columns).where('user_id', '=', user_id);
  await query.where('review_id', '=', review_id).where('seat', '=', seat).where('reach', 'is', null).execute();
}

/** Of each of the latest games that count, newest first. */
export async function latestHabits(db: Db, userId: string, limit: number): Promise<Habit[][]> {
  const query = db.selectFrom('reviewed_seats').select('habits').where('user_id', '=', userId);
  const counted = query.where('judged_turns', '>', 0).where('habits', 'is not', null);
  const rows = await counted.orderBy('played_at', 'desc').orderBy('review_id').limit(limit).execute();
  return rows.map(({ habits }) => JSON.parse(habits ?? '[]'));
}
