import { existsSync, rmSync, statSync } from 'node:fs';
import { refusalError } from '../../core/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../core/time.ts';
import { backupPath, dailyBackups, removeUnfinishedBackups } from '../../store/backup/backup-folder.ts';
import type { BackupSummary } from '../../store/backup/backup-format.ts';
import { looksLikeBackup } from '../../store/backup/read-backup.ts';
import { writeBackup } from '../../store/backup/write-backup.ts';
import { holdsData } from '../../store/inspect.ts';
import { type StoreLocation, withExistingStore } from '../../store/store-location.ts';
import type { App } from '../app.ts';

export { restoreBackup as restore } from '../../store/backup/restore.ts';

/** Keeps a timer that fires a moment early from putting the backup off by a round. */
const SLACK_MS = 5 * MINUTE_MS;

/** An earlier backup of the same name is replaced. No other file is. */
export async function backUp(location: StoreLocation, path: string): Promise<BackupSummary> {
  if (existsSync(path)) {
    const found = statSync(path);
    if (!found.isFile()) throw refusalError('file-unwritable/backup-not-a-file', { path });
    if (found.size > 0 && !(await looksLikeBackup(path))) throw refusalError('file-conflict/not-a-backup', { path });
  }
  return withExistingStore(location, (store) => writeBackup(store, path));
}

/** On SQLite, makes a backup if the last is a day old, and then keeps only the newest `keep`. */
export async function backUpDaily(app: App, keep: number, signal?: AbortSignal): Promise<void> {
  removeUnfinishedBackups(app.dataFolder);
  if (app.store.dialect !== 'sqlite' || keep === 0) return;
  const now = app.now();
  // A backup from the future, left by a wrong clock, must neither stop new ones nor push them out.
  const earlier = dailyBackups(app.dataFolder).filter(({ time }) => time <= now);
  if (now - (earlier[0]?.time ?? 0) < DAY_MS - SLACK_MS || !(await holdsData(app.store))) return;
  const file = backupPath(app.dataFolder, 'daily', now);
  const { rows } = await writeBackup(app.store, file, signal);
  for (const { path } of earlier.slice(keep - 1)) rmSync(path, { force: true });
  app.log.info({ file, rows }, 'backup made');
}
