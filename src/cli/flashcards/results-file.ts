import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refusalError } from '../../core/refusal.ts';

/** Writes a new file, never over one that exists, and gives its name. */
export function writeResults(folder: string, name: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const file = `${name}${copy === 1 ? '' : `-${copy}`}.txt`;
    try {
      writeFileSync(join(folder, file), text, { flag: 'wx' });
      return file;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST') continue;
      throw refusalError('file-unwritable/results', { folder, cause: code }, { cause: error });
    }
  }
}
