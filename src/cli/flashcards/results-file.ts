import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WordkeepError } from '../../core/refusal.ts';

/** `results-2016-05-10-4:45pm`, in local time. Windows forbids the colon. */
export function resultsName(time: Date, platform: NodeJS.Platform): string {
  const two = (number: number): string => String(number).padStart(2, '0');
  const day = `${time.getFullYear()}-${two(time.getMonth() + 1)}-${two(time.getDate())}`;
  const clock = [time.getHours() % 12 || 12, two(time.getMinutes())].join(platform === 'win32' ? '-' : ':');
  return `results-${day}-${clock}${time.getHours() < 12 ? 'am' : 'pm'}`;
}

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
