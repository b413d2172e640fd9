import pg from 'pg';

const { INT8, NUMERIC } = pg.types.builtins;

/** Times, counts and sums come back as numbers, as from SQLite. None that we store is past 2^53. */
const types = new pg.TypeOverrides();
types.setTypeParser(INT8, Number);
types.setTypeParser(NUMERIC, Number);

/**
 * Frees the locks of a server whose machine vanished in the middle of a transaction. It is a statement, since PgBouncer
 * refuses the same as a start-up parameter.
 */
const SET_UP = "set idle_in_transaction_session_timeout = '60s'";

export function connectionSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'wordkeep',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types,
  };
}

/** A broken connection fails its query and leaves the pool. Unheard, its `error` event would end the process. */
export function makePool(url: string, max: number): pg.Pool {
  const ignore = (): void => {};
  return new pg.Pool({ ...connectionSettings(url), max, onConnect: (client) => client.query(SET_UP) })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}
