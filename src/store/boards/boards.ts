import { deleteRows } from '../delete-rows.ts';
import type { Db } from '../store.ts';
import type { Tables } from '../tables/index.ts';

export type BoardRow = Tables['boards'];
export type HeadingRow = Pick<BoardRow, 'id' | 'heading' | 'share_token' | 'updated_at'>;

/** The last changed first. */
export function boardsOf(db: Db, ownerId: string): Promise<HeadingRow[]> {
  return db
    .selectFrom('boards')
    .select(['id', 'heading', 'share_token', 'updated_at'])
    .where('owner_id', '=', ownerId)
    .orderBy('updated_at', 'desc')
    .orderBy('id')
    .execute();
}

export function boardById(db: Db, ownerId: string, id: string): Promise<BoardRow | undefined> {
  return db.selectFrom('boards').selectAll().where('id', '=', id).where('owner_id', '=', ownerId).executeTakeFirst();
}

export function boardByShareToken(db: Db, token: string): Promise<BoardRow | undefined> {
  return db.selectFrom('boards').selectAll().where('share_token', '=', token).executeTakeFirst();
}

export async function insertBoard(db: Db, row: BoardRow): Promise<void> {
  await db.insertInto('boards').values(row).execute();
}

export async function updateBoard(db: Db, id: string, change: Partial<BoardRow>): Promise<void> {
  await db.updateTable('boards').set(change).where('id', '=', id).execute();
}

export async function updateBoardsOf(db: Db, ownerId: string, change: Partial<BoardRow>): Promise<void> {
  await db.updateTable('boards').set(change).where('owner_id', '=', ownerId).execute();
}

export async function deleteBoardRow(db: Db, id: string): Promise<void> {
  await db.deleteFrom('boards').where('id', '=', id).execute();
}

export function clearSomeBoards(db: Db, ownerId: string): Promise<boolean> {
  return deleteRows(db, { table: 'boards', key: ['id'], column: 'owner_id', limit: 20 }, ownerId);
}
