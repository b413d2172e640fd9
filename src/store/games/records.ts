import { sql } from 'kysely';
import { deleteRows } from '../delete-rows.ts';
import type { Db } from '../store.ts';
import type { SeatRow } from './seats.ts';

export type SeatResult = Pick<SeatRow, 'final_score' | 'best_word' | 'best_score' | 'longest_word'>;
export type ResultRow = SeatResult & Pick<SeatRow, 'game_id'>;

const BESTS = { game: sql`final_score`, play: sql`best_score`, word: sql`length(longest_word)` };

/** Of equals, the one that came first. */
export function bestResult(db: Db, userId: string, of: keyof typeof BESTS): Promise<ResultRow | undefined> {
  return db
    .selectFrom('game_seats')
    .select(['game_id', 'final_score', 'best_word', 'best_score', 'longest_word'])
    .where('user_id', '=', userId)
    .where('kind', '=', 'person')
    .where(BESTS[of], 'is not', null)
    .orderBy(BESTS[of], 'desc')
    .orderBy('ended_at')
    .limit(1)
    .executeTakeFirst();
}

/** Over the `latest` games with a final score, or over all. */
export function scoreSum(db: Db, userId: string, latest?: number): Promise<{ games: number; points: number }> {
  const all = db
    .selectFrom('game_seats')
    .select('final_score')
    .where('user_id', '=', userId)
    .where('kind', '=', 'person')
    .where('final_score', 'is not', null);
  return db
    .selectFrom((latest ? all.orderBy('ended_at', 'desc').limit(latest) : all).as('counted'))
    .select([
      sql<number>`count(*)`.as('games'),
      sql<number>`cast(coalesce(sum(final_score), 0) as bigint)`.as('points'),
    ])
    .executeTakeFirstOrThrow();
}

export async function addMoveTime(db: Db, userId: string, at: number): Promise<void> {
  await sql`insert into move_times (user_id, at) values (${userId}, ${at}) on conflict do nothing`.execute(db);
}

/** Oldest first. */
export async function moveTimesSince(db: Db, userId: string, since: number): Promise<number[]> {
  const query = db.selectFrom('move_times').select('at').where('user_id', '=', userId).where('at', '>=', since);
  return (await query.orderBy('at').execute()).map(({ at }) => at);
}

export async function handOverMoveTimes(db: Db, guestId: string, accountId: string): Promise<void> {
  await sql`insert into move_times (user_id, at)
    select ${accountId}, at from move_times where user_id = ${guestId} on conflict do nothing`.execute(db);
}

export function clearSomeMoveTimes(db: Db, userId: string): Promise<boolean> {
  return deleteRows(db, { table: 'move_times', key: ['user_id', 'at'], column: 'user_id', limit: 500 }, userId);
}
