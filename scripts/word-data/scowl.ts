import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldAccents } from '../../src/core/text.ts';

const FOLDER = '/usr/share/dict/scowl';
const WORD_FILE = /^(?:english|american|british|british_z|(?:british_)?variant_\d)-words\.(\d+)$/;
/** The one size above this holds many strings that no dictionary lists. */
const LARGEST_SIZE = 80;

/** SCOWL's lower-case words, each with the size of the smallest list that holds it. */
export function readScowl(): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const file of readdirSync(FOLDER)) {
    const size = Number(WORD_FILE.exec(file)?.[1] ?? Number.POSITIVE_INFINITY);
    if (size > LARGEST_SIZE) continue;
    for (const word of foldAccents(readFileSync(join(FOLDER, file), 'utf8')).split('\n')) {
      if (/^[a-z]{2,}$/.test(word)) sizes.set(word, Math.min(size, sizes.get(word) ?? size));
    }
  }
  return sizes;
}
