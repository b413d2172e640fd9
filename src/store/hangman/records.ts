import type { Db } from '../store.ts';

export interface PlayerRecord {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export async function recordOf(db: Db, userId: string): Promise<PlayerRecord> {
  const row = await db
    .selectFrom('hangman_records')
    .select(['played', 'won', 'streak', 'best_streak as bestStreak'])
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row ?? { played: 0, won: 0, streak: 0, bestStreak: 0 };
}

export async function storeRecord(db: Db, userId: string, { bestStreak, ...counts }: PlayerRecord): Promise<void> {
  const columns = { ...counts, best_streak: bestStreak };
  await db
    .insertInto('hangman_records')
    .values({ user_id: userId, ...columns })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
    .execute();
}
