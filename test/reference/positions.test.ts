import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unwrap } from '../../src/core/refusal.ts';
import { parseCgp } from '../../src/crossword/cgp.ts';
import { allPlays, bestPlays } from '../../src/engine/moves.ts';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import { referencePath } from '../support/reference-data.ts';

const lexicon = loadLexicon(referencePath('enable1.txt'));
const [, ...lines] = readFileSync(referencePath('positions.tsv'), 'utf8').trimEnd().split('\n');
const rows = lines.map((line) => {
  const [cgp = '', count, top, sum] = line.split('\t');
  return { cgp, position: unwrap(parseCgp(cgp)), count: Number(count), top: Number(top), sum: Number(sum) };
});

it('finds the number of plays, the top score and the sum of scores of every reference position', () => {
  expect(rows).toHaveLength(900);
  for (const { cgp, position, count, top, sum } of rows) {
    const scores = allPlays(position, lexicon).map(({ score }) => score);
    const found = { count: scores.length, top: Math.max(0, ...scores), sum: scores.reduce((a, b) => a + b, 0) };
    expect(found, cgp).toEqual({ count, top, sum });
  }
});

it('finds the same best plays with the fast search', () => {
  for (const { cgp, position, top } of rows) {
    const all = allPlays(position, lexicon);
    for (const count of [1, 10]) expect(bestPlays(position, lexicon, { count }), cgp).toEqual(all.slice(0, count));
    expect(bestPlays(position, lexicon, { leaves: 'none' })[0]?.score ?? 0, cgp).toBe(top);
  }
});
