import { expect, test } from 'vitest';
import { positionsOfGame } from '../../../test/support/bot-positions.ts';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/refusal.ts';
import { parseCgp } from '../../crossword/cgp.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { chooseMoveAt } from './choose-move.ts';

const lexicon = loadLexicon();
const positions = positionsOfGame(lexicon, 2).filter(({ bagSize }) => bagSize > 40);
const movesOf = (level, budget) =>
  positions.map((position) => chooseMoveAt(level, position, lexicon, seededRandom(1), budget));

test('master takes a sure win that equity cannot see', () => {
  const board = '15/15/15/15/15/15/15/3CURIO7/15/15/15/15/15/15/15';
  // A pass ends the game now, and equity would play on.
  const position = unwrap(parseCgp(`${board} AEILNOU/ 30/0 5`));
  const moveOf = (level) => chooseMoveAt(level, position, lexicon, seededRandom(1), { maxRollouts: 300 });
  expect([moveOf('strong').kind, moveOf('master').kind]).toEqual(['play', 'pass']);
});

test('the same seed gives the same moves', () => {
  expect(movesOf('master', { maxRollouts: 90 })).toEqual(movesOf('master', { maxRollouts: 90 }));
});

test('with no time at all, it plays as strong does', () => {
  expect(movesOf('master', { isTimeUp: () => true })).toEqual(movesOf('strong'));
});
