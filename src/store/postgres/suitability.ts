import pg from 'pg';
import { refusalError, WordkeepError } from '../../core/refusal.ts';
import { explainFailure } from './failures.ts';

interface Backend {
  readonly pid: number;
  readonly encoding: string;
  readonly version: number;
}

/** Refuses, with the cause, a database that cannot be reached or that Wordkeep could not run on. */
export async function requireSuitable(pool: pg.Pool): Promise<void> {
  const clients: pg.PoolClient[] = [];
  const connect = async (): Promise<pg.PoolClient> => {
    const client = await pool.connect();
    clients.push(client);
    return client;
  };
  try {
    const first = await connect();
    const { pid, encoding, version } = await backendOf(first);
    if (version < 140_000) throw refusalError('bad-database/version');
    if (encoding !== 'UTF8') {
      throw refusalError('bad-database/encoding');
    }
    // A pooler that lends sessions by the transaction either lends this one to another client, or changes it.
    const second = await connect();
    await second.query('begin');
    if ((await backendOf(second)).pid === pid || (await backendOf(first)).pid !== pid) {
      throw refusalError('bad-database/pooler');
    }
    await second.query('rollback');
  } catch (error) {
    throw explainAtStart(error);
  } finally {
    for (const client of clients) client.release();
  }
}

async function backendOf(client: pg.ClientBase): Promise<Backend> {
  const { rows } = await client.query(`
    select pg_backend_pid() as pid, current_setting('server_encoding') as encoding,
      current_setting('server_version_num')::int as version`);
  return rows[0];
}

/** At the start the reader is the owner, who needs the cause. The URL is never shown, as it holds a password. */
function explainAtStart(error: unknown): unknown {
  if (error instanceof WordkeepError) return error;
  if (error instanceof TypeError) {
    return refusalError('bad-database-url/malformed');
  }
  // A pooler gives each of its refusals the code of a broken connection, so only its words tell them apart.
  if (error instanceof pg.DatabaseError && !error.code?.startsWith('08')) return explainFailure(error);
  const { message, code } = error as NodeJS.ErrnoException;
  return refusalError('storage-unavailable/cannot-connect', { fault: String(message || code) }, { cause: error });
}
