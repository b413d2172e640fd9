import { createRequire } from 'node:module';
import type { DatabaseSyncInstance, DatabaseSyncOptions } from '@photostructure/sqlite';

type SqliteModule = typeof import('@photostructure/sqlite');

export type SqliteDatabase = DatabaseSyncInstance;

/** In older versions, two processes that write at once can corrupt the write-ahead log. */
const OLDEST_SAFE_VERSION = '3.51.3';

let sqlite: SqliteModule | undefined;

/** Opens a database with Node's own SQLite where that is safe, else with a prebuilt package of the same API. */
export function openSqlite(path: string, options: DatabaseSyncOptions = {}): SqliteDatabase {
  sqlite ??= builtInSqlite() ?? (createRequire(import.meta.url)('@photostructure/sqlite') as SqliteModule);
  return new sqlite.DatabaseSync(path, options);
}

function builtInSqlite(): SqliteModule | undefined {
  // Loading it prints an "experimental" warning, about which a user can do nothing.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    const builtIn = process.getBuiltinModule('node:sqlite') as SqliteModule | undefined;
    // `backup` came in Node 22.16, together with the other parts of the API that we use.
    return builtIn?.backup && isSafe(builtIn) ? builtIn : undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Asks the library itself, since a distribution's Node may be linked to another version than it was built with. */
function isSafe({ DatabaseSync }: SqliteModule): boolean {
  const probe = new DatabaseSync(':memory:');
  const { version } = probe.prepare('select sqlite_version() as version').get() as { version: string };
  probe.close();
  return version.localeCompare(OLDEST_SAFE_VERSION, 'en', { numeric: true }) >= 0;
}
