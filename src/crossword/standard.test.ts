import { describe, expect, test } from 'vitest';
import { anyWord, attempt, gameWith, played, withBag } from '../../test/support/crossword-games.ts';
import { unwrap } from '../core/refusal.ts';
import { cancelGame, joinGame, playMove, resignGame, startGame } from './actions.ts';
import { type Game, newGame } from './game.ts';
import { scorePlay } from './placement.ts';
import { standard } from './ruleset.ts';
import { drawInOrder, fullBag, tileValue } from './tiles.ts';
import { viewGame } from './view.ts';

const opening = gameWith(standard, 'AEINRST', '?CHOSTX');
const table = { draw: drawInOrder(''), lexicon: anyWord };
const scores = (game: Game) => game.players.map(({ score }) => score);

test('the bag holds 100 tiles worth 187, and the board is symmetrical', () => {
  expect([fullBag(standard).length, tileValue(standard, fullBag(standard))]).toEqual([100, 187]);
  const transposed = standard.premiums.map((_, x) => standard.premiums.map((row) => row[x]).join(''));
  expect(transposed).toEqual(standard.premiums);
});

describe('a play', () => {
  test('of all seven tiles adds 50', () => {
    expect(scores(played(opening, '8D RETAINS'))).toEqual([66, 0]);
  });

  test('counts a premium only on the turn it is covered', () => {
    expect(scores(played(opening, '8G RAT', '8G RATS'))).toEqual([6, 4]);
  });

  test('scores every word it forms, with a premium in both', () => {
    const words = [
      { word: 'OX', score: 17 },
      { word: 'AO', score: 2 },
      { word: 'TX', score: 17 },
    ];
    expect(played(opening, '8G RAT', '9H OX').log.at(-1)).toMatchObject({ words, score: 36 });
  });

  test('scores nothing for a blank, then or later', () => {
    const game = played(opening, '8G RAT / EEE', '8G RATe', 'J8 .E');
    expect(scores(game)).toEqual([6 + 1, 3]);
  });

  test('multiplies two word premiums together', () => {
    const ruleset = { ...standard, premiums: ['.....', '.....', 'T.D.t', '.....', '.....'] };
    expect(scores(played(gameWith(ruleset, 'AEINRST', ''), '3A STARE'))[0]).toBe(7 * 6);
  });

  test.each([
    [[], '1A RAT', 'misses-centre'],
    [[], '8H A', 'too-short'],
    [[], '8G R.T', 'gap'],
    [['8G RAT'], '1A COT', 'not-connected'],
    [['8G RAT'], '9J COT', 'not-connected'],
    [['8G RAT'], '8G COT', 'square-occupied'],
    [['8G RAT'], '8N COT', 'off-board'],
    [['8G RAT'], 'H8 AZ', 'not-on-rack'],
  ])('after %j, %s is refused as %s', (before, move, code) => {
    expect(attempt(played(opening, ...before), move)).toMatchObject({ refusal: { code } });
  });

  test.each([
    ['not-in-line', 8, 8],
    ['gap', 9, 7],
    ['square-occupied', 7, 7],
    ['off-board', 7.5, 7],
  ])('of loose tiles is refused as %s', (code, x, y) => {
    const tiles = [
      { x: 7, y: 7, letter: 'A' },
      { x, y, letter: 'T' },
    ];
    expect(scorePlay(standard, opening.board, { tiles })).toMatchObject({ refusal: { code } });
  });

  test('is refused with each bad word named', () => {
    const lexicon = new Set(['OX']);
    expect(attempt(played(opening, '8G RAT'), '9H oX', { lexicon })).toMatchObject({
      refusal: { code: 'not-a-word', words: ['AO', 'TX'], message: 'AO and TX are not in the word list.' },
    });
  });

  test('is refused out of turn', () => {
    expect(playMove(opening, { kind: 'pass', seat: 1, turn: 0 }, table)).toMatchObject({
      refusal: { code: 'not-your-turn' },
    });
  });
});

describe('an exchange', () => {
  test('draws before it puts back', () => {
    const game = played(gameWith(withBag(standard, 'AAAAAAABBBBBBBZZZZZZZ'), 'AAAAAAA', 'BBBBBBB'), '-AAAAAAA');
    expect([game.players[0]?.rack, game.bag]).toEqual(['ZZZZZZZ', 'AAAAAAA']);
  });

  test('needs seven tiles in the bag', () => {
    const game = gameWith(withBag(standard, 'AAAAAAABBBBBBBZZZZZZ'), 'AAAAAAA', 'BBBBBBB');
    expect(attempt(game, '-A')).toMatchObject({ refusal: { code: 'bag-too-low' } });
  });
});

describe('the end', () => {
  const racks = ['AEINRST', 'AAAAAAQ', 'EEEEEEK'];
  const lastTiles = (count: number) =>
    gameWith(withBag(standard, racks.slice(0, count).join('')), ...racks.slice(0, count));

  test('with two players, the one who goes out gains twice the other rack', () => {
    expect(scores(played(lastTiles(2), '8D RETAINS'))).toEqual([66 + 32, 0]);
  });

  test('with more, each loses their rack and the one who goes out gains the sum', () => {
    expect(scores(played(lastTiles(3), '8D RETAINS'))).toEqual([66 + 27, -16, -11]);
  });

  test('comes after three rounds of passes and exchanges, and each loses their rack', () => {
    const game = played(opening, '-', '-X / E', '-', '-', '-');
    expect(game.status).toBe('playing');
    expect(played(game, '-')).toMatchObject({
      ending: 'scoreless',
      winners: [0],
      players: [{ score: -7 }, { score: -11 }],
    });
  });

  test('is a draw on equal scores', () => {
    expect(played(gameWith(standard, 'AEINRST', 'AEINRST'), ...'------').winners).toEqual([0, 1]);
  });

  test('one who resigns has lost, even when ahead and out of turn', () => {
    expect(unwrap(resignGame(played(opening, '8D RETAINS'), 0))).toMatchObject({ ending: 'resignation', winners: [1] });
  });

  test('play goes on while two remain, with the tiles back in the bag', () => {
    const game = unwrap(resignGame(lastTiles(3), 0));
    expect(game).toMatchObject({ status: 'playing', toMove: 1, bag: 'AEINRST' });
    expect(played(game, '-', '-').toMove).toBe(1);
    expect(resignGame(game, 0)).toMatchObject({ refusal: { code: 'not-in-game' } });
  });

  test('a game can be cancelled until everyone has moved', () => {
    const cancelled = unwrap(cancelGame(played(opening, '8G RAT')));
    expect(attempt(cancelled, '-')).toMatchObject({ refusal: { code: 'game-not-playing' } });
    expect(cancelGame(played(opening, '8G RAT', '-'))).toMatchObject({ refusal: { code: 'too-late-to-cancel' } });
  });
});

describe('situations that trip other programs', () => {
  test('after everyone passed on the first turn, the next play is still the opening play', () => {
    const game = played(opening, '-', '-');
    expect(attempt(game, '1A RAT')).toMatchObject({ refusal: { code: 'misses-centre' } });
    expect(scores(played(game, '8G RAT'))).toEqual([6, 0]);
  });

  test('a blank with no letter chosen is refused, and stays a blank on the rack', () => {
    const game = played(opening, '8G RAT');
    expect(attempt(game, '8G RAT?')).toMatchObject({ refusal: { code: 'blank-without-letter' } });
    expect(attempt(game, '8G RATz', { lexicon: new Set() }).ok).toBe(false);
    expect(viewGame(game, 1).rack).toBe('?CHOSTX');
  });

  test.each(['9H OS', 'I8 TS'])('one tile that forms two words, written %s, scores each once', (move) => {
    const event = played(opening, '8G RAT / SEE', 'H8 AO', move).log.at(-1);
    expect(event).toMatchObject({ word: 'OS', score: 6, words: [{ word: 'OS' }, { word: 'TS' }] });
  });

  test('the score shown before a play is the score after', () => {
    const view = viewGame(opening, 0);
    const preview = unwrap(scorePlay(view.ruleset, view.board, { x: 3, y: 7, across: true, word: 'RETAINS' }));
    expect(played(opening, '8D RETAINS').log.at(-1)).toMatchObject(preview);
  });

  test('the same move sent twice is played once, even when the turn comes round', () => {
    const move = { kind: 'pass', seat: 0, turn: 0 } as const;
    const once = unwrap(playMove(opening, move, table));
    for (const game of [once, played(once, '-')]) {
      expect(playMove(game, move, table)).toMatchObject({ refusal: { code: 'stale-turn' } });
    }
  });

  test('an opponent sees only the number of tiles in an exchange', () => {
    const game = played(opening, '-AE');
    expect(viewGame(game, 1).log.at(-1)).toEqual({ kind: 'exchange', seat: 0, count: 2 });
    expect(viewGame(game, 0).log.at(-1)).toMatchObject({ tiles: 'AE' });
  });

  test('once the game is over, everyone sees the true racks and the adjustment', () => {
    expect(viewGame(played(opening, ...'-----')).players.map(({ rack }) => rack)).toEqual([null, null]);
    expect(viewGame(played(opening, ...'------')).players).toMatchObject([
      { rack: 'AEINRST', adjustment: -7 },
      { rack: '?CHOSTX', adjustment: -18 },
    ]);
  });
});

test('another language needs only data', () => {
  const tiles = { '?': { count: 1, value: 0 }, Д: { count: 9, value: 2 }, А: { count: 9, value: 1 } };
  const game = gameWith({ ...standard, name: 'russian', tiles }, '?ААДДДД', 'ААААДДД');
  expect(scores(played(game, '8H Да'))).toEqual([4, 0]);
});

test('a game needs two players, and a draw that is not in the bag is a fault', () => {
  const empty = newGame({ ruleset: standard });
  expect(startGame(unwrap(joinGame(empty, 'Ann', table.draw)))).toMatchObject({ refusal: { code: 'too-few-players' } });
  expect(() => joinGame(empty, 'Ann', drawInOrder('ZZ'))).toThrow(/draw/);
});
