import type { Db } from '../store.ts';
import type { HangmanTables } from '../tables/hangman.ts';

export type GameRow = HangmanTables['hangman_games'];

export async function insertGame(db: Db, row: GameRow): Promise<void> {
  await db.insertInto('hangman_games').values(row).execute();
}

export async function updateGame(db: Db, { id, guesses, status, kept }: GameRow): Promise<void> {
  await db.updateTable('hangman_games').set({ guesses, status, kept }).where('id', '=', id).execute();
}

export function gameById(db: Db, id: string): Promise<GameRow | undefined> {
  return db.selectFrom('hangman_games').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Newest first. */
export function gamesOf(
  db: Db,
  userId: string,
  { source, running, limit }: { source?: string; running?: boolean; limit?: number } = {},
): Promise<GameRow[]> {
  let query = db.selectFrom('hangman_games').selectAll().where('user_id', '=', userId).orderBy('created_at', 'desc');
  if (source !== undefined) query = query.where('source', '=', source);
  if (running) query = query.where('status', '=', 'playing');
  return (limit === undefined ? query : query.limit(limit)).execute();
}

export async function moveGames(db: Db, fromUserId: string, toUserId: string): Promise<void> {
  await db.updateTable('hangman_games').set({ user_id: toUserId }).where('user_id', '=', fromUserId).execute();
}

/** How each player has done in the games of one source. */
export function resultsOf(
  db: Db,
  source: string,
  limit: number,
): Promise<{ name: string; won: number; lost: number }[]> {
  return db
    .selectFrom('hangman_games')
    .innerJoin('users', 'users.id', 'user_id')
    .select(({ fn }) => [
      'users.name',
      fn.countAll<number>().filterWhere('status', '=', 'won').as('won'),
      fn.countAll<number>().filterWhere('status', '=', 'lost').as('lost'),
    ])
    .where('source', '=', source)
    .groupBy(['users.id', 'users.name'])
    .orderBy('won', 'desc')
    .orderBy('lost')
    .orderBy('users.name')
    .limit(limit)
    .execute();
}
