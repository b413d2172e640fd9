import { statSync } from 'node:fs';
import { refusalError } from '../core/refusal.ts';
import { formatOf } from './migrate.ts';
import { databaseFile, openSqliteStore } from './sqlite/sqlite-store.ts';
import type { Store } from './store.ts';

export interface StoreLocation {
  dataFolder: string;
  databaseUrl?: string | undefined;
}

/** Connects to the database in whatever format it has. */
export async function connectStore({ dataFolder, databaseUrl }: StoreLocation): Promise<Store> {
  if (!databaseUrl) return openSqliteStore(dataFolder);
  const { openPostgresStore } = await import('./postgres/postgres-store.ts');
  return openPostgresStore(databaseUrl);
}

/** Makes and upgrades nothing, so that a mistyped location is refused instead of being found empty. */
export async function withExistingStore<Value>(
  location: StoreLocation,
  use: (store: Store) => Promise<Value>,
): Promise<Value> {
  const { dataFolder, databaseUrl } = location;
  const store = databaseUrl || hasDatabase(dataFolder) ? await connectStore(location) : undefined;
  try {
    if (store && (await formatOf(store)) > 0) return await use(store);
    throw databaseUrl
      ? refusalError('data-not-found/database')
      : refusalError('data-not-found', { folder: dataFolder });
  } finally {
    await store?.close();
  }
}

function hasDatabase(dataFolder: string): boolean {
  try {
    return statSync(databaseFile(dataFolder)).isFile();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EACCES') return false;
    throw refusalError('file-unreadable/data-folder', { folder: dataFolder }, { cause });
  }
}
