import { createRequire } from 'node:module';
import type { DatabaseSyncInstance, DatabaseSyncOptions } from '@photostructure/sqlite';

type SqliteModule = typeof import('@photostructure/sqlite');

export type SqliteDatabase = DatabaseSyncInstance;

let sqlite: SqliteModule | undefined;

/** Opens a database with Node's own SQLite where there is one, else with a prebuilt package of the same API. */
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
    return builtIn?.backup ? builtIn : undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}
