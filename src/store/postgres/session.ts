import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { connectionSettings } from './connections.ts';
import { explainFailure } from './failures.ts';

const HEARTBEAT_MS = 2000;
/** After this much silence either end gives the other up, and PostgreSQL frees what the session held. */
const SILENCE_MS = 15_000;
const RECONNECT_MS = 500;

export interface SessionUse {
  /** What `pg_stat_activity` shows. */
  readonly name: string;
  /** Sets up each new connection. `ended` is aborted when that connection is lost or closed. */
  open(client: pg.Client, ended: AbortSignal): Promise<void>;
  onLost(error: unknown): void;
}

export interface Session {
  close(): Promise<void>;
}

/** Keeps one connection open, and opens another whenever it is lost. Only the first may fail the caller. */
export async function holdSession(url: string, use: SessionUse): Promise<Session> {
  const closing = new AbortController();
  const { signal } = closing;
  const first = await connect(url, use, signal).catch((error) => Promise.reject(explainFailure(error)));
  const holding = (async () => {
    for (let connection: Connection | undefined = first; ; ) {
      const reason = await connection?.lasting;
      if (connection && !signal.aborted) use.onLost(reason);
      await pause(RECONNECT_MS, signal);
      if (signal.aborted) return;
      connection = await connect(url, use, signal).catch(() => undefined);
    }
  })();
  return {
    close() {
      closing.abort();
      return holding;
    },
  };
}

interface Connection {
  /** Gives the reason once the connection has ended. */
  lasting: Promise<unknown>;
}

async function connect(url: string, use: SessionUse, closing: AbortSignal): Promise<Connection> {
  const client = new pg.Client({ ...connectionSettings(url), query_timeout: SILENCE_MS });
  const ended = new AbortController();
  const stop = (reason: unknown): void => ended.abort(reason);
  const end = async (): Promise<unknown> => {
    stop('closed');
    closing.removeEventListener('abort', stop);
    await client.end();
    return ended.signal.reason;
  };
  client.on('error', stop);
  closing.addEventListener('abort', stop);
  try {
    await client.connect();
    await client.query(`set idle_session_timeout = ${SILENCE_MS}; set application_name = '${use.name}'`);
    await use.open(client, ended.signal);
  } catch (error) {
    await end();
    throw error;
  }
  return { lasting: beat(client, ended.signal).catch(stop).then(end) };
}

async function beat(client: pg.Client, ended: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(HEARTBEAT_MS, undefined, { signal: ended });
    await client.query('select 1');
  }
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal }).catch(() => {});
}
