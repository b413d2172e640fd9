import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refusalError } from '../../core/refusal.ts';
import { makeFolder } from '../../node/make-folder.ts';
import { openSqlite, type SqliteDatabase } from '../../node/open-sqlite.ts';
import { keepThread } from '../../node/thread-guard.ts';
import type { Db, Store } from '../store.ts';
import { kyselyOver } from './dialect.ts';
import { emptyLog } from './disk-space.ts';
import { explainFailure, isBusy } from './failures.ts';
import { TableDispatcher } from './table-dispatcher.ts';
import { Writer } from './writer.ts';

export function databaseFile(folder: string): string {
  return join(folder, 'wordkeep.db');
}

export function openSqliteStore(folder: string): Store {
  prepareFolder(folder);
  try {
    return connect(databaseFile(folder));
  } catch (error) {
    throw explainFailure(error);
  }
}

function connect(path: string): Store {
  // The folder may be one that others can read. SQLite gives its other files the mode of this one.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  const writing = openSqlite(path, { timeout: 5000 });
  writing.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  // Fewer checkpoints copy a busy page fewer times, but each holds up requests: at 8,000 pages, for 200 ms.
  writing.exec('pragma wal_autocheckpoint = 2000; pragma temp_store = memory');
  // From here on the writer waits for the lock itself.
  writing.exec('pragma busy_timeout = 0');
  emptyLog(writing);
  const reading = openReader(path);
  const db = kyselyOver(reading);
  const writer = new Writer(writing);
  return {
    dialect: 'sqlite',
    db,
    dispatchJobs: async (options) => new TableDispatcher(db, options),
    write: (action) => writer.write(action),
    snapshot: (read) => readSnapshot(path, read),
    async close() {
      await writer.close();
      reading.close();
    },
  };
}

/** A snapshot for another thread than the store's. */
export function readSqlite<Value>(folder: string, read: (db: Db) => Promise<Value>): Promise<Value> {
  const letGo = keepThread();
  return readSnapshot(databaseFile(folder), read).finally(letGo);
}

async function readSnapshot<Value>(path: string, read: (db: Db) => Promise<Value>): Promise<Value> {
  const frozen = openReader(path);
  try {
    frozen.exec('begin');
    return await read(kyselyOver(frozen));
  } finally {
    if (frozen.isTransaction) frozen.exec('rollback');
    frozen.close();
  }
}

function openReader(path: string): SqliteDatabase {
  const reader = openSqlite(path, { timeout: 5000 });
  reader.exec('pragma query_only = on');
  return reader;
}

/**
 * Every connection holds a shared lock on the file, so an exclusive one can be had only if there is none. Ask before
 * opening the store: on Node 20 a closed connection keeps its lock until it is collected.
 */
export function isOpenElsewhere(folder: string): boolean {
  if (!existsSync(databaseFile(folder))) return false;
  let probe: SqliteDatabase | undefined;
  try {
    probe = openSqlite(databaseFile(folder), { timeout: 500 });
    probe.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    probe?.close();
  }
}

export function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw refusalError('storage-unavailable/folder', { folder }, { cause });
  }
}
