import { migrate } from './migrate.ts';
import { openSqliteStore } from './sqlite/sqlite-store.ts';
import type { Store } from './store.ts';

export interface StoreLocation {
  dataFolder: string;
  databaseUrl?: string | undefined;
}

/** Opens the database, making it or bringing it up to this release's format as needed. */
export async function openStore({ dataFolder, databaseUrl }: StoreLocation): Promise<Store> {
  const store = databaseUrl
    ? await (await import('./postgres/postgres-store.ts')).openPostgresStore(databaseUrl)
    : openSqliteStore(dataFolder);
  try {
    await migrate(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
