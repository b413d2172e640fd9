import { expect, test } from 'vitest';
import { emptyBoard, squareName, withTiles } from './board.ts';
import { checkPosition } from './position.ts';
import { positionFaults } from './position-faults.ts';
import { standard } from './ruleset.ts';

/** `words` are `[x, y, letters]`, across. */
function layout(words, racks = ['', '']) {
  const tiles = words.flatMap(([x, y, word]) => [...word].map((letter, at) => ({ x: x + at, y, letter })));
  return { ruleset: standard, board: withTiles(emptyBoard(standard), tiles), racks, scores: [0, 0], scorelessTurns: 0 };
}

const faultsOf = (...given) =>
  positionFaults(layout(...given)).map(({ refusal, squares, racks }) => [
    refusal.reason,
    squares.map(squareName).join(' '),
    racks,
  ]);

test('an empty board and a word that is in no list are possible', () => {
  expect([faultsOf([]), faultsOf([[7, 7, 'XQZ']], ['??AEIOU', ''])]).toEqual([[], []]);
});

test('every fault is named at once, with its squares and racks', () => {
  const words = [
    [7, 7, 'QAQ'],
    [0, 0, 'ab'],
    [13, 14, 'É'],
  ];
  expect(faultsOf(words, ['?', 'AEINORST'])).toEqual([
    ['rack', '', [1]],
    ['tile', 'N15', []],
    ['island', 'A1 B1', []],
    ['island', 'N15', []],
    ['too-many', 'H8 J8', []],
    ['too-many', 'A1 B1', [0]],
  ]);
});

test('an empty centre is blamed, and not every tile', () => {
  expect(faultsOf([[0, 0, 'CAT']])).toEqual([['centre', 'H8', []]]);
});

test('a lone tile is impossible, but can still be searched', () => {
  expect(faultsOf([[7, 7, 'A']])).toEqual([['lone-tile', 'H8', []]]);
  expect(checkPosition(layout([[7, 7, 'A']])).ok).toBe(true);
});
