import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { tempFolder } from '../../test/support/temp-folder.ts';
import { cachedGraph } from './graph-cache.ts';

const WORDS = Array.from({ length: 10_000 }, (_, index) => `W${index}`);
const HASH = 'a'.repeat(64);

function useCache(folder = tempFolder()) {
  vi.stubEnv('WORDKEEP_CACHE', folder);
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

it('builds a graph once, and again only if its file is damaged', () => {
  const folder = useCache(join(tempFolder(), 'not', 'yet'));
  const words = vi.fn(() => WORDS);
  expect(cachedGraph(HASH, words)).toEqual(cachedGraph(HASH, words));
  expect(words).toHaveBeenCalledTimes(1);

  truncateSync(join(folder, readdirSync(folder)[0]!), 40);
  expect(cachedGraph(HASH, words).has('W9999')).toBe(true);
  cachedGraph(HASH, words);
  expect(words).toHaveBeenCalledTimes(2);
  expect(readdirSync(folder)).toHaveLength(1);
});

it('works where the cache cannot be written', () => {
  const file = join(tempFolder(), 'not-a-folder');
  writeFileSync(file, '');
  useCache(join(file, 'cache'));
  expect(cachedGraph(HASH, () => WORDS).wordCount).toBe(WORDS.length);
});

it('keeps a few graphs, and leaves other files alone', () => {
  const folder = useCache();
  writeFileSync(join(folder, 'notes.txt'), '');
  for (const digit of '0123456789') cachedGraph(digit.repeat(64), () => WORDS);
  expect(readdirSync(folder)).toHaveLength(9);
  expect(readdirSync(folder)).toContain('notes.txt');
});
