import { expect, it } from 'vitest';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import { referencePath } from '../support/reference-data.ts';

const enable = loadLexicon(referencePath('enable1.txt'));
const missing = enable.words().filter((word) => !loadLexicon().has(word));

it('reads ENABLE whole', () => {
  expect([enable.size, enable.skippedLines.count]).toEqual([172_823, 0]);
});

it('ships at least 99.5% of ENABLE, and all of its two-letter words', () => {
  console.log(`The shipped list has ${(100 * (1 - missing.length / enable.size)).toFixed(2)}% of ENABLE.`);
  expect(missing.length / enable.size).toBeLessThanOrEqual(0.005);
  expect(missing.filter((word) => word.length === 2)).toEqual([]);
});
