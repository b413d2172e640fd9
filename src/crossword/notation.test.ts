import { expect, test } from 'vitest';
import { gameWith, played } from '../../test/support/crossword-games.ts';
import { unwrap } from '../core/refusal.ts';
import { makePlay, parseMove, parseTypedMove } from './notation.ts';
import { type Placement, scorePlay } from './placement.ts';
import { standard } from './ruleset.ts';

const { board } = played(gameWith(standard, 'AEINRST', ''), '8G RAT');

test.each([
  ['8D WORD', { kind: 'play', x: 3, y: 7, across: true, word: 'WORD' }],
  [' d8  WoRD ', { kind: 'play', x: 3, y: 7, across: false, word: 'WoRD' }],
  ['-', { kind: 'pass' }],
  ['Pass', { kind: 'pass' }],
  ['-ab?', { kind: 'exchange', tiles: 'AB?' }],
  ['exchange QV', { kind: 'exchange', tiles: 'QV' }],
])('reads %j', (text, move) => {
  expect(unwrap(parseMove(text))).toEqual(move);
});

test.each(['', 'WORD', '8D', '88 WORD', '8D TWO WORDS', '8D W(ORD', '8D W0RD', 'exchange'])('refuses %j', (text) => {
  expect(parseMove(text)).toMatchObject({ refusal: { code: 'bad-notation' } });
});

test.each(['8F C...e', '8F C(RAT)e', '8F CRATe', '8F Crate'])('%s plays through the board', (text) => {
  const play = unwrap(scorePlay(standard, board, unwrap(parseMove(text)) as Placement));
  expect([makePlay(play), makePlay(play, '.')]).toEqual(['8F C(RAT)e', '8F C...e']);
});

test.each([
  ['8f crates', 'CES', 'CRATES'],
  ['8f crates', '?CE', 'CRATEs'],
  ['8F CRATES', '?CS', 'CRATeS'],
  ['8F cRATES', '?CES', 'cRATES'],
  ['8F c(rat)ES', '?CES', 'cRATES'],
  ['8f Crates', '?CES', 'CRATES'],
  ['8f crates', 'C', 'CRATES'],
])('a person who types %s holding %s means %s', (text, rack, word) => {
  const play = unwrap(scorePlay(standard, board, unwrap(parseTypedMove(text, board, rack)) as Placement));
  expect(play.word).toBe(word);
});
