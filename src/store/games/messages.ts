import type { Db } from '../store.ts';
import type { GameTables } from '../tables/games.ts';

export type MessageRow = GameTables['game_messages'];

export async function insertMessage(db: Db, message: MessageRow): Promise<void> {
  await db.insertInto('game_messages').values(message).execute();
}

/** Oldest first. */
export async function latestMessages(db: Db, gameId: string, limit: number): Promise<MessageRow[]> {
  const ofGame = db.selectFrom('game_messages').selectAll().where('game_id', '=', gameId);
  return (await ofGame.orderBy('number', 'desc').limit(limit).execute()).reverse();
}

export function messagesBy(db: Db, userId: string): Promise<MessageRow[]> {
  return db
    .selectFrom('game_messages')
    .innerJoin('game_seats', (join) =>
      join
        .onRef('game_seats.game_id', '=', 'game_messages.game_id')
        .onRef('game_seats.seat', '=', 'game_messages.seat'),
    )
    .selectAll('game_messages')
    .where('user_id', '=', userId)
    .orderBy('sent_at')
    .orderBy('number')
    .execute();
}

export async function deleteMessagesBy(db: Db, userId: string, gameIds: readonly string[]): Promise<void> {
  await db
    .deleteFrom('game_messages')
    .where((eb) =>
      eb(
        eb.refTuple('game_id', 'seat'),
        'in',
        eb
          .selectFrom('game_seats')
          .select(['game_id', 'seat'])
          .where('game_id', 'in', gameIds)
          .where('user_id', '=', userId)
          .$asTuple('game_id', 'seat'),
      ),
    )
    .execute();
}
