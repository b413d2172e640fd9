import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder } from '../../node/make-folder.ts';
import { removeAbandoned } from '../../node/write-whole.ts';

type Occasion = 'daily' | 'before-upgrade' | 'before-restore';

/** A name for a backup that Wordkeep makes by itself, such as `backups/daily-2030-01-15T120000Z.wordkeep`. */
export function backupPath(dataFolder: string, occasion: Occasion, time: number, ending = '.wordkeep'): string {
  const folder = join(dataFolder, 'backups');
  makeFolder(folder);
  for (let second = 0; ; second++) {
    const stamp = new Date(time + second * 1000).toISOString().replace(/:|\.\d+/g, '');
    const path = join(folder, `${occasion}-${stamp}${ending}`);
    if (!existsSync(path)) return path;
  }
}

/** Newest first. A file of any other name is the owner's, and is left alone. */
export function dailyBackups(dataFolder: string): { path: string; time: number }[] {
  const folder = join(dataFolder, 'backups');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => {
      const [, day, ...clock] = /^daily-([\d-]{10})T(\d\d)(\d\d)(\d\d)Z\.wordkeep$/.exec(name) ?? [];
      return { path: join(folder, name), time: Date.parse(`${day}T${clock.join(':')}Z`) };
    })
    .filter(({ time }) => !Number.isNaN(time))
    .sort((a, b) => b.time - a.time);
}

export function removeUnfinishedBackups(dataFolder: string): void {
  removeAbandoned(join(dataFolder, 'backups'));
}
