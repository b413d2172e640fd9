import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { sql } from 'kysely';
import { refusalError, WordkeepError } from '../../core/refusal.ts';
import { holdsData, storageFaults } from '../inspect.ts';
import { formatOf, MIGRATIONS, migrateWithin, tablesOf } from '../migrate.ts';
import { databaseFile, prepareFolder } from '../sqlite/sqlite-store.ts';
import type { Transaction } from '../store.ts';
import { connectStore, type StoreLocation, withExistingStore } from '../store-location.ts';
import { backupPath } from './backup-folder.ts';
import type { BackupSummary } from './backup-format.ts';
import { damaged, readBatches, verifyBackup } from './read-backup.ts';
import { insertBatch } from './table-rows.ts';
import { writeBackup } from './write-backup.ts';

interface Restored extends BackupSummary {
  /** Where the data that was replaced now is. */
  readonly replaced: string | undefined;
}

/** All or nothing, into either database. `mayReplace` is asked only if there is data to lose. */
export async function restoreBackup(
  location: StoreLocation,
  path: string,
  mayReplace: () => Promise<boolean>,
): Promise<Restored> {
  const { format, ...summary } = await verifyBackup(path);
  const { dataFolder, databaseUrl } = location;
  /** Gives the path at which to keep the data. */
  async function askToReplace(ending?: string): Promise<string> {
    if (!(await mayReplace())) {
      throw databaseUrl
        ? refusalError('data-conflict/database')
        : refusalError('data-conflict', { folder: dataFolder });
    }
    prepareFolder(dataFolder);
    return backupPath(dataFolder, 'before-restore', Date.now(), ending);
  }

  let replaced: string | undefined;
  if (!databaseUrl && (await isUnreadable(location))) {
    replaced = await askToReplace('');
    moveDatabase(dataFolder, replaced);
  }
  const store = await connectStore(location);
  try {
    if (await holdsData(store)) {
      replaced = await askToReplace();
      await writeBackup(store, replaced);
    }
    await store.write(async (tx) => {
      await dropTables(tx);
      await load(tx, path, format);
    });
    return { ...summary, replaced };
  } finally {
    await store.close();
  }
}

async function dropTables(tx: Transaction): Promise<void> {
  await tx.lock('migrate');
  const names = (await tablesOf(await formatOf(tx))).map(({ name }) => name);
  for (const name of [...names.reverse(), 'migrations']) await sql`drop table if exists ${sql.id(name)}`.execute(tx.db);
}

/** Builds the backup's own format, fills it, and only then upgrades it. */
async function load(tx: Transaction, path: string, format: number): Promise<void> {
  const isSqlite = tx.dialect === 'sqlite';
  await migrateWithin(tx, MIGRATIONS.slice(0, format));
  // A row may refer to a later row of its own table.
  await sql.raw(isSqlite ? 'pragma defer_foreign_keys = on' : 'set constraints all deferred').execute(tx.db);
  try {
    for await (const batch of readBatches(path, format)) await insertBatch(tx.db, batch);
    const { rows } = await sql
      .raw(isSqlite ? 'pragma foreign_key_check' : 'set constraints all immediate')
      .execute(tx.db);
    if (rows.length > 0) throw new Error('a row refers to one that is missing');
  } catch (error) {
    throw error instanceof WordkeepError ? error : damaged(path, (error as Error).message);
  }
  await migrateWithin(tx);
}

/** A SQLite file that is damaged, or from a newer release, can be neither backed up nor emptied. */
async function isUnreadable(location: StoreLocation): Promise<boolean> {
  try {
    return (await withExistingStore(location, storageFaults)).length > 0;
  } catch (error) {
    const code = error instanceof WordkeepError && error.code;
    if (code === 'file-unreadable') throw error;
    return code !== 'data-not-found';
  }
}

function moveDatabase(from: string, to: string): void {
  mkdirSync(to, { mode: 0o700 });
  for (const ending of ['', '-wal', '-shm']) {
    if (existsSync(databaseFile(from) + ending)) renameSync(databaseFile(from) + ending, databaseFile(to) + ending);
  }
}
