/** A task that says when it has begun, and then holds its thread until it is let go. */
export function hold(flags) {
  Atomics.store(flags, 0, 1);
  Atomics.wait(flags, 1, 0);
  return 'finished';
}

/** Stays inside SQLite until it is let go, as the reader of a large deck does, and then holds its thread for good. */
export async function holdInSqlite({ flags, dataFolder }) {
  const { readSqlite } = await import('../../dist/store/sqlite/sqlite-store.js');
  await readSqlite(dataFolder, async (db) => {
    Atomics.store(flags, 0, 1);
    while (Atomics.load(flags, 1) === 0) await db.selectFrom('migrations').selectAll().execute();
    Atomics.store(flags, 0, 2);
  });
  Atomics.wait(flags, 1, 1);
}
