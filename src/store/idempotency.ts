import type { Db } from './store.ts';
import type { IdempotencyTables } from './tables/idempotency.ts';

export type KeyRow = IdempotencyTables['idempotency_keys'];

export function keyById(db: Db, id: string): Promise<KeyRow | undefined> {
  return db.selectFrom('idempotency_keys').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Adds a key, in place of any with its id, and drops the user's oldest so that `most` remain. */
export async function putKey(db: Db, row: KeyRow, most: number): Promise<void> {
  const others = db.selectFrom('idempotency_keys').select('id').where('user_id', '=', row.user_id);
  const newest = others
    .where('id', '!=', row.id)
    .orderBy('touched_at', 'desc')
    .limit(most - 1);
  await db.deleteFrom('idempotency_keys').where('user_id', '=', row.user_id).where('id', 'not in', newest).execute();
  await db.insertInto('idempotency_keys').values(row).execute();
}

export async function updateKey(db: Db, id: string, changes: Partial<KeyRow>): Promise<void> {
  await db.updateTable('idempotency_keys').set(changes).where('id', '=', id).execute();
}

export async function deleteKey(db: Db, id: string): Promise<void> {
  await db.deleteFrom('idempotency_keys').where('id', '=', id).execute();
}

export async function deleteKeysUntil(db: Db, time: number): Promise<void> {
  await db.deleteFrom('idempotency_keys').where('touched_at', '<=', time).execute();
}
