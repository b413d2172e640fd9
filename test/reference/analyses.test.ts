import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { referencePath } from '../support/reference-data.ts';
import { runCli } from '../support/run-cli.ts';

const manifest = readFileSync(referencePath('games', 'manifest.tsv'), 'utf8')
  .split('\n')
  .map((row) => row.split('\t'));
const files = readdirSync(referencePath('games')).filter((file) => file.endsWith('.gcg'));

test.each(files)('%s is analysed, and only turns with a whole rack are judged', async (file) => {
  const { stdout, status } = await runCli(['review', referencePath('games', file), '--json']);
  expect(status).toBe(0);
  const { players, turns } = JSON.parse(stdout);
  const [, placements, ...finals] = manifest.find(([name]) => name === file)!;
  expect(players.map(({ score }) => `${score}`)).toEqual(finals.slice(0, 2));
  expect(turns.filter(({ kind }) => kind === 'play')).toHaveLength(Number(placements));
  for (const { rack, basis, best, equityLoss } of turns) {
    if (rack.length === 7) expect(basis).not.toBe('partial-rack');
    if (basis === 'partial-rack') expect([best, equityLoss]).toEqual([null, null]);
    else expect(equityLoss).toBeGreaterThanOrEqual(0);
    if (rack.length < 7) expect(basis).not.toBe('equity');
  }
});
