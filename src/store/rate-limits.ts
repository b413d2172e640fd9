import type { Db } from './store.ts';

/** Counts uses of a bucket, which starts afresh once its time has passed. */
export async function countUse(
  db: Db,
  bucket: string,
  now: number,
  windowMs: number,
  uses = 1,
): Promise<{ used: number; resets_at: number }> {
  await db.deleteFrom('rate_limits').where('bucket', '=', bucket).where('resets_at', '<=', now).execute();
  return db
    .insertInto('rate_limits')
    .values({ bucket, used: uses, resets_at: now + windowMs })
    .onConflict((conflict) =>
      conflict.column('bucket').doUpdateSet((eb) => ({ used: eb('rate_limits.used', '+', uses) })),
    )
    .returning(['used', 'resets_at'])
    .executeTakeFirstOrThrow();
}

export async function uncountUse(db: Db, bucket: string, uses: number): Promise<void> {
  await db
    .updateTable('rate_limits')
    .set((eb) => ({ used: eb('used', '-', uses) }))
    .where('bucket', '=', bucket)
    .where('used', '>=', uses)
    .execute();
}

export async function deleteExpiredCounts(db: Db, now: number): Promise<void> {
  await db.deleteFrom('rate_limits').where('resets_at', '<=', now).execute();
}
