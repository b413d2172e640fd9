import { backupPath } from './backup/backup-folder.ts';
import { writeBackup } from './backup/write-backup.ts';
import { formatOf, MIGRATIONS, migrate } from './migrate.ts';
import type { Store } from './store.ts';
import { connectStore, type StoreLocation } from './store-location.ts';

/** Opens the database, making it or bringing it up to this release's format as needed. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store = await connectStore(location);
  try {
    const format = await formatOf(store);
    if (format === MIGRATIONS.length) return store;
    if (format > 0 && store.dialect === 'sqlite') {
      await writeBackup(store, backupPath(location.dataFolder, 'before-upgrade', Date.now()));
    }
    await migrate(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
