import { sql } from 'kysely';
import type pg from 'pg';
import { refusalError } from '../../core/refusal.ts';
import type { Db, Store, Transaction } from '../store.ts';
import { postgresBroadcast } from './broadcast.ts';
import { makePool } from './connections.ts';
import { kyselyOver } from './dialect.ts';
import { explainFailure, isDeadlock } from './failures.ts';
import { requireSuitable } from './suitability.ts';

/** Reads have connections of their own, so that writes waiting for a lock never hold them up. */
const READERS = 6;
const WRITERS = 10;
/** Snapshots have their own too, since one lasts as long as an export or a backup. */
const SNAPSHOTS = 4;
const DEADLOCK_RETRIES = 3;

export async function openPostgresStore(url: string): Promise<Store> {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw refusalError('bad-database-url');
  }
  const [reading, writing, frozen] = [makePool(url, READERS), makePool(url, WRITERS), makePool(url, SNAPSHOTS)];
  const store: Store = {
    dialect: 'postgres',
    db: kyselyOver(reading),
    write: (action) => write(writing, action),
    snapshot: (read) => inTransaction(frozen, 'begin isolation level repeatable read read only', read),
    dispatchJobs: async (options) => (await import('./graphile-dispatcher.ts')).startGraphileDispatcher(url, options),
    broadcast: postgresBroadcast(url),
    async close() {
      await Promise.all([reading, writing, frozen].map((pool) => pool.ending || pool.end()));
    },
  };
  try {
    await requireSuitable(reading);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** PostgreSQL ends one of two transactions that wait for each other. That one has changed nothing, so it runs again. */
async function write<Value>(pool: pg.Pool, action: (tx: Transaction) => Promise<Value>): Promise<Value> {
  for (let retries = 0; ; retries++) {
    const effects: (() => void)[] = [];
    try {
      const value = await inTransaction(pool, 'begin', (db) =>
        action({
          db,
          dialect: 'postgres',
          lock: async (key) => void (await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(db)),
          afterCommit: (effect) => effects.push(effect),
        }),
      );
      for (const effect of effects) queueMicrotask(effect);
      return value;
    } catch (error) {
      if (!isDeadlock(error) || retries === DEADLOCK_RETRIES) throw error;
    }
  }
}

async function inTransaction<Value>(pool: pg.Pool, begin: string, use: (db: Db) => Promise<Value>): Promise<Value> {
  const client = await pool.connect().catch(fail);
  try {
    await client.query(begin).catch(fail);
    const value = await use(kyselyOver(client));
    const { command } = await client.query('commit').catch(fail);
    // After a failed statement, PostgreSQL answers a commit with a rollback and no error.
    if (command !== 'COMMIT') throw new Error('A transaction went on after one of its statements had failed.');
    client.release();
    return value;
  } catch (error) {
    await client.query('rollback').then(
      () => client.release(),
      (broken) => client.release(broken),
    );
    throw error;
  }
}

function fail(error: unknown): never {
  throw explainFailure(error);
}
