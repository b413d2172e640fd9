import type { Kysely } from 'kysely';
import type { Tables } from './tables/index.ts';
import type { JobLine, JobRow } from './tables/jobs.ts';

export type Dialect = 'sqlite' | 'postgres';

export type Db = Kysely<Tables>;

export interface Transaction {
  readonly db: Db;
  readonly dialect: Dialect;
  /** Waits for any other transaction that locked this key. Take it before a read on which a write depends. */
  lock(key: string): Promise<void>;
  /** Runs `effect` once this transaction has committed, and never if it does not. */
  afterCommit(effect: () => void): void;
}

/** Messages of under 8 kB among the servers of one database. */
export interface Broadcast {
  /** Every listener, the sender's too, gets the message when the transaction commits. */
  send(tx: Transaction, message: string): Promise<void>;
  /** Messages sent between `onLost` and the next `onListening` are missed. */
  listen(listener: {
    onMessage(message: string): void;
    onListening(): void;
    onLost(error: unknown): void;
  }): Promise<{ close(): Promise<void> }>;
}

export interface Store {
  readonly dialect: Dialect;
  /** For reads outside a transaction. It sees only what is committed. */
  readonly db: Db;
  /**
   * Runs `action` as all or nothing, and settles only after the commit. The action may await nothing but its own
   * transaction, because on SQLite every other write waits for it. PostgreSQL may run it again after a deadlock,
   * so what it does outside the database belongs in `afterCommit`.
   */
  write<Value>(action: (tx: Transaction) => Promise<Value>): Promise<Value>;
  /** Lets `read` see the data as it stood at one moment, however long it takes. Writes go on meanwhile. */
  snapshot<Value>(read: (db: Db) => Promise<Value>): Promise<Value>;
  dispatchJobs(options: DispatchOptions): Promise<Dispatcher>;
  /** Absent where there is only ever one server. */
  readonly broadcast?: Broadcast;
  close(): Promise<void>;
}

export interface DispatchOptions {
  /** How many jobs of each lane this server runs at once. */
  readonly lanes: Readonly<Record<string, number>>;
  now(): number;
  /** Deletes or postpones the job's row. If it throws, the job is handed out again shortly. */
  run(job: JobRow): Promise<void>;
  onTrouble(error: unknown): void;
}

/** Hands each due row of `jobs` to one runner at a time. The lines of a lane take turns, a job each. */
export interface Dispatcher {
  /** Announces that a job which is due has been committed to this line. */
  offer(line: JobLine): void;
  /** Looks for due jobs now. It also does so by itself, every `POLL_MS`. */
  wake(): void;
  /** Waits for the jobs that are running. */
  stop(): Promise<void>;
}

export const POLL_MS = 1000;
