import type { Db } from '../store.ts';

/** Counts one use of a bucket, which starts afresh once its time has passed. */
export async function countUse(
  db: Db,
  bucket: string,
  now: number,
  windowMs: number,
): Promise<{ used: number; resets_at: number }> {
  await db.deleteFrom('rate_limits').where('bucket', '=', bucket).where('resets_at', '<=', now).execute();
  return db
    .insertInto('rate_limits')
    .values({ bucket, used: 1, resets_at: now + windowMs })
    .onConflict((conflict) => conflict.column('bucket').doUpdateSet((eb) => ({ used: eb('rate_limits.used', '+', 1) })))
    .returning(['used', 'resets_at'])
    .executeTakeFirstOrThrow();
}

export async function uncountUse(db: Db, bucket: string): Promise<void> {
  await db
    .updateTable('rate_limits')
    .set((eb) => ({ used: eb('used', '-', 1) }))
    .where('bucket', '=', bucket)
    .where('used', '>', 0)
    .execute();
}
