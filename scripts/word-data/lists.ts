import { readFileSync } from 'node:fs';

/** The lines of a file in `lists/`, each split at spaces, without comments. */
export function readList(name: string): string[][] {
  return readFileSync(new URL(`lists/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split(' '));
}
