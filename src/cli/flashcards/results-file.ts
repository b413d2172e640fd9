import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WordkeepError } from '../../core/refusal.ts';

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
      const message = `The results could not be saved in ${folder} (${code}). Play from a folder that you can write to.`;
      throw new WordkeepError('file-unwritable', message, { cause: error });
    }
  }
}
