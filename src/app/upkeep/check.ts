import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { counted } from '../../core/text.ts';
import { storageFaults } from '../../store/inspect.ts';
import { type StoreLocation, withExistingStore } from '../../store/store-location.ts';
import { checkGames } from '../games/index.ts';
import { failingJobs } from '../jobs.ts';
import { openApp } from '../open-app.ts';
import { restore } from './backups.ts';

export interface CheckReport {
  readonly games: number;
  /** Damage to the data. */
  readonly faults: readonly string[];
  /** Trouble that has lost nothing. */
  readonly warnings: readonly string[];
}

/** Checks the database's own structure, and replays every game. */
export async function checkData(location: StoreLocation): Promise<CheckReport> {
  const damage = await withExistingStore(location, storageFaults);
  if (damage.length > 0) return { games: 0, faults: damage, warnings: [] };
  const app = await openApp(location);
  try {
    const { checked, faults } = await checkGames(app);
    const warnings = (await failingJobs(app)).map(
      ({ name, failures }) => `A "${name}" job has failed ${counted(failures, 'time')}, and will be tried again.`,
    );
    return { games: checked, faults, warnings };
  } finally {
    await app.close();
  }
}

/** Restores a backup into a scratch folder, and checks that. */
export async function checkBackup(path: string): Promise<CheckReport> {
  const location = { dataFolder: mkdtempSync(join(tmpdir(), 'wordkeep-check-')) };
  try {
    await restore(location, path, async () => false);
    return await checkData(location);
  } finally {
    rmSync(location.dataFolder, { recursive: true, force: true });
  }
}
