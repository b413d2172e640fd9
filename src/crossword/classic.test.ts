import { expect, test } from 'vitest';
import { attempt, gameWith, played, withBag } from '../../test/support/crossword-games.ts';
import { unwrap } from '../core/refusal.ts';
import { cancelGame, joinGame, playMove, resignGame, startGame } from './actions.ts';
import { boardRows } from './board.ts';
import { newGame } from './game.ts';
import { classic } from './ruleset.ts';
import { drawInOrder, fullBag, tileValue } from './tiles.ts';

const draw = drawInOrder('');
const three = gameWith(classic, 'AADGQSS', 'HILPSTU', 'DEEFWXZ');

test('the bag holds 144 letters and no blank', () => {
  expect(fullBag(classic)).toMatch(/^[A-Z]{144}$/);
  expect([...'ABFJX'].map((tile) => tileValue(classic, tile))).toEqual([1, 2, 3, 5, 9]);
  expect(tileValue(classic, fullBag(classic))).toBe(8 * 10 + 8 * 5 * 2 + 5 * 3 * 3 + 4 * 2 * 5 + 9);
});

test('a word scores all its letters, those reused from the board included', () => {
  const game = played(three, '1A SAD', 'C1 DUST', '4A WET');
  expect(game.players.map(({ score }) => score)).toEqual([4, 6, 5]);
  expect(boardRows(game.board).slice(0, 4)).toEqual(['SAD.......', '..U.......', '..S.......', 'WET.......']);
  expect(game.toMove).toBe(0);
  expect(game.players.map(({ rack }) => rack.length)).toEqual([7, 7, 7]);
});

test('a word may go anywhere, and its neighbours neither count nor matter', () => {
  const game = played(three, '1A SAD', '1D HP', '10J X');
  expect(game.players.map(({ score }) => score)).toEqual([4, 4, 9]);
});

test('placed tiles name the run that they lie in', () => {
  const tiles = [...'UST'].map((letter, index) => ({ x: 2, y: index + 1, letter }));
  const game = unwrap(playMove(played(three, '1A SAD'), { kind: 'play', tiles, seat: 1, turn: 1 }, { draw }));
  expect(game.log.at(-1)).toMatchObject({ x: 2, y: 0, across: false, word: 'DUST', score: 6 });
});

test.each([
  ['1A SAD', 'no-tiles'],
  ['1A SIP', 'square-occupied'],
  ['2I HIT', 'off-board'],
  ['5A ZIP', 'not-on-rack'],
  ['5A HiT', 'not-on-rack'],
  ['5A HÍT', 'unknown-letter'],
  ['-H', 'no-exchanges'],
])('%s is refused as %s', (move, code) => {
  expect(attempt(played(three, '1A SAD'), move)).toMatchObject({ refusal: { code } });
});

test('the game ends when every player has passed in a row, and racks cost nothing', () => {
  const open = played(three, '-', '-', '1A X', '-', '-');
  expect(open.status).toBe('playing');
  expect(played(open, '-')).toMatchObject({
    status: 'over',
    winners: [2],
    players: [{ score: 0 }, { score: 0 }, { score: 9 }],
  });
});

test('all who tie for the top score win', () => {
  expect(played(three, '1A A', '2A I', '-', '-', '-').winners).toEqual([0, 1]);
});

test('running out of tiles does not end the game', () => {
  const game = played(gameWith(withBag(classic, 'AEINRST'), 'AEINRST'), '1A RETAINS');
  expect(game).toMatchObject({ status: 'playing', players: [{ rack: '', score: 8 }] });
});

test('a resignation does not cost a player their chance to pass', () => {
  const game = unwrap(resignGame(played(three, '-', '-'), 0));
  expect(game).toMatchObject({ status: 'playing', toMove: 2 });
  expect(played(game, '-').winners).toEqual([1, 2]);
});

test('1 to 20 players join, and none after the start', () => {
  let game = newGame({ ruleset: classic });
  expect(startGame(game)).toMatchObject({ refusal: { code: 'too-few-players' } });
  for (let seat = 0; seat < 20; seat++) game = unwrap(joinGame(game, `P${seat}`, draw));
  expect(game.bag).toHaveLength(4);
  expect(joinGame(game, 'Late', draw)).toMatchObject({ refusal: { code: 'game-full' } });
  expect(joinGame(three, 'Late', draw)).toMatchObject({ refusal: { code: 'game-not-new' } });
  expect(startGame(three)).toMatchObject({ refusal: { code: 'game-not-new' } });
});

test('a game can be cancelled until it is over', () => {
  expect(unwrap(cancelGame(played(three, '1A SAD', '-', '-'))).status).toBe('cancelled');
  expect(cancelGame(played(three, '-', '-', '-'))).toMatchObject({ refusal: { code: 'game-ended' } });
});
