import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldAccents } from '../../src/core/text.ts';

const FOLDER = '/usr/share/dict/scowl';
const FILE = /^(?:english|american|british|british_z|(?:british_)?variant_\d)-([a-z-]+)\.(\d+)$/;
/** The one size above this holds many strings that no dictionary lists. */
const LARGEST_SIZE = 80;

/** SCOWL's lower-case words, each with the size of the smallest list that holds it. */
export function readScowl(): Map<string, number> {
  return readSizes(['words'], /^[a-z]{2,}$/);
}

/** The same for its names and abbreviations, in lower case. */
export function readScowlNames(): Map<string, number> {
  return readSizes(['upper', 'proper-names', 'abbreviations'], /^[a-z]{2,}$/i);
}

function readSizes(kinds: readonly string[], spelling: RegExp): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const file of readdirSync(FOLDER)) {
    const [, kind = '', ending] = FILE.exec(file) ?? [];
    const size = Number(ending);
    if (!kinds.includes(kind) || size > LARGEST_SIZE) continue;
    for (const entry of foldAccents(readFileSync(join(FOLDER, file), 'utf8')).split('\n')) {
      const word = entry.toLowerCase();
      if (spelling.test(entry)) sizes.set(word, Math.min(size, sizes.get(word) ?? size));
    }
  }
  return sizes;
}
