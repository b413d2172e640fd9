import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/refusal.ts';
import { parseGcg } from '../../src/crossword/gcg/parse.ts';
import { replayGcg } from '../../src/crossword/gcg/replay.ts';
import { decodeText } from '../../src/node/decode-text.ts';
import { referencePath } from '../support/reference-data.ts';

const games = readFileSync(referencePath('games', 'manifest.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t') as [string, string, string, string]);

test.each(games)('%s replays to its scores', (file, placements, first, second) => {
  const gcg = unwrap(parseGcg(decodeText(readFileSync(referencePath('games', file))).text));
  const { turns, players, warnings } = unwrap(replayGcg(gcg));
  const fromBoard = turns.flatMap(({ move }) => (move.kind === 'play' ? [move.score] : []));
  expect(fromBoard).toHaveLength(Number(placements));
  expect(fromBoard).toEqual(gcg.events.filter(({ action }) => action.kind === 'play').map(({ score }) => score));
  expect(players.map(({ score }) => score)).toEqual([Number(first), Number(second)]);
  expect(warnings).toEqual([]);
});
