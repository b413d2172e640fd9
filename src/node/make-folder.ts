import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/**
 * Makes a private folder, and its parents, unless it is there. Node's own `recursive` option never returns where a
 * file system refuses with "no such file", as Linux's `/proc` does.
 */
export function makeFolder(folder: string): void {
  const path = resolve(folder);
  if (dirname(path) !== path && !existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}
