import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { SqliteDatabase } from '../../node/open-sqlite.ts';
import type { Db, Transaction } from '../store.ts';
import { kyselyOver } from './dialect.ts';
import { emptyLogIfShortOfRoom, limitGrowth } from './disk-space.ts';
import { explainFailure, isBusy } from './failures.ts';

/** How long to wait for another process, such as a command run beside the server, to finish its write. */
const LOCK_WAIT_MS = 15_000;
const LOCK_RETRY_MS = 2;

interface Pending {
  action(tx: Transaction): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/**
 * The one writer of a SQLite file. Actions run one after another, each under a savepoint. Those that arrive
 * together share a commit, since waiting for the disk costs far more than a typical action.
 */
export class Writer {
  readonly #database: SqliteDatabase;
  readonly #db: Db;
  #waiting: Pending[] = [];
  #draining: Promise<void> | undefined;

  constructor(database: SqliteDatabase) {
    this.#database = database;
    this.#db = kyselyOver(database);
  }

  write<Value>(action: (tx: Transaction) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ action, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async close(): Promise<void> {
    await this.#draining;
    this.#database.close();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      const batch = this.#waiting;
      this.#waiting = [];
      try {
        for (const settle of await this.#commit(batch)) settle();
      } catch (error) {
        for (const pending of batch) pending.reject(explainFailure(error));
      }
    }
    this.#draining = undefined;
  }

  /** Returns what to tell the callers. Even a refusal waits, as it may rest on an earlier action of the batch. */
  async #commit(batch: Pending[]): Promise<(() => void)[]> {
    await this.#begin();
    try {
      limitGrowth(this.#database);
      const outcomes: (() => void)[] = [];
      // A savepoint keeps a copy in memory of each page that it changes, and a lone action, such as a restore, needs none.
      const isShared = batch.length > 1;
      for (const pending of batch)
        outcomes.push(await (isShared ? this.#runUnderSavepoint(pending) : this.#run(pending)));
      this.#database.exec('commit');
      return outcomes;
    } finally {
      if (this.#database.isTransaction) this.#database.exec('rollback');
      emptyLogIfShortOfRoom(this.#database);
    }
  }

  async #runUnderSavepoint(pending: Pending): Promise<() => void> {
    this.#database.exec('savepoint action');
    try {
      const settle = await this.#run(pending);
      this.#database.exec('release action');
      return settle;
    } catch (error) {
      // After some failures, a full disk among them, SQLite has already undone the whole batch.
      if (!this.#database.isTransaction) throw error;
      this.#database.exec('rollback to action; release action');
      return () => pending.reject(explainFailure(error));
    }
  }

  async #run({ action, resolve }: Pending): Promise<() => void> {
    const effects: (() => void)[] = [];
    const value = await action({
      db: this.#db,
      dialect: 'sqlite',
      lock: async () => {},
      afterCommit: (effect) => effects.push(effect),
    });
    return () => {
      for (const effect of effects) queueMicrotask(effect);
      resolve(value);
    };
  }

  /** Waits for the write lock between turns of the event loop, where SQLite's own wait would block it. */
  async #begin(): Promise<void> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        return this.#database.exec('begin immediate');
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
        await sleep(LOCK_RETRY_MS);
      }
    }
  }
}
