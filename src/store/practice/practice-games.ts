import type { PracticeRecord } from '../../engine/practice/practice-record.ts';
import type { Db } from '../store.ts';

export async function insertPractice(db: Db, gameId: string, userId: string, record: PracticeRecord): Promise<void> {
  await db
    .insertInto('practice_games')
    .values({ game_id: gameId, user_id: userId, ...columnsOf(record) })
    .execute();
}

export async function updatePractice(db: Db, gameId: string, record: PracticeRecord): Promise<void> {
  await db.updateTable('practice_games').set(columnsOf(record)).where('game_id', '=', gameId).execute();
}

export async function practiceOf(db: Db, gameId: string): Promise<PracticeRecord | undefined> {
  const row = await db.selectFrom('practice_games').selectAll().where('game_id', '=', gameId).executeTakeFirst();
  return row && { cards: JSON.parse(row.cards), setups: JSON.parse(row.setups) };
}

export async function practiceGameIds(db: Db, userId: string): Promise<string[]> {
  const query = db.selectFrom('practice_games').select('game_id').where('user_id', '=', userId).orderBy('game_id');
  return (await query.execute()).map((row) => row.game_id);
}

export async function handOverPractice(db: Db, guestId: string, accountId: string): Promise<void> {
  await db.updateTable('practice_games').set({ user_id: accountId }).where('user_id', '=', guestId).execute();
}

function columnsOf({ cards, setups }: PracticeRecord): { cards: string; setups: string } {
  return { cards: JSON.stringify(cards), setups: JSON.stringify(setups) };
}
