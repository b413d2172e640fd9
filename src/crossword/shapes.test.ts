import { expect, test } from 'vitest';
import { anyWord, gameWith, played } from '../../test/support/crossword-games.ts';
import * as library from '../index.ts';

const { standard, playMove, replayGame, unwrap } = library;
const game = gameWith(standard, 'ACTUVWX', 'DGOUVWY');
const fresh = library.newGame({ ruleset: standard });
const draw = library.drawInOrder('');
const lexicon = library.loadLexicon();
const cat = { kind: 'play', x: 7, y: 7, across: true, word: 'CAT', seat: 0, turn: 0 } as const;
const later = played(game, '8H CAT');
const gcg = library.makeGcg(later);
const position = library.positionOf(library.viewGame(game, 0));

const GOOD_CALLS = {
  newGame: [{ ruleset: standard }],
  joinGame: [fresh, 'Ann', draw],
  startGame: [fresh],
  playMove: [game, cat, { draw, lexicon }],
  resignGame: [game, 0],
  cancelGame: [game],
  viewGame: [game, 0],
  replayGame: [later.setup, later.log],
  scorePlay: [standard, game.board, cat],
  drawAtRandom: [library.seededRandom(1)],
  drawInOrder: ['CAT'],
  parseMove: ['8H CAT'],
  makePlay: [later.log.at(-1)],
  parseCgp: [library.makeCgp(position), standard],
  makeCgp: [position],
  positionOf: [library.viewGame(game, 0)],
  parseGcg: [gcg],
  replayGcg: [unwrap(library.parseGcg(gcg))],
  makeGcg: [later, {}],
  transcriptOf: [later],
  reviewGame: [library.transcriptOf(game), lexicon],
  loadLexicon: [undefined],
};
const SLIPS = [
  undefined,
  null,
  7,
  'standard',
  {},
  [],
  [null],
  Buffer.from('x'),
  library.startGame(fresh),
  game,
  standard,
];

function faultsOf(call: (...values: unknown[]) => unknown, good: unknown[]): string[] {
  call(...good);
  return good.flatMap((_, at) =>
    SLIPS.flatMap((slip, index) => {
      try {
        call(...good.with(at, slip));
        return [];
      } catch (error) {
        return error instanceof library.WordkeepError ? [] : [`argument ${at}, slip ${index}: ${error}`];
      }
    }),
  );
}

test.each(Object.entries(GOOD_CALLS))('%s answers a wrong argument with a code, never a TypeError', (name, good) => {
  expect(faultsOf(Reflect.get(library, name), good)).toEqual([]);
});

test.each(['has', 'commonness', 'isOffensive', 'isWholesome', 'definitions', 'isInflection', 'anagrams', 'matching'])(
  'so does a lexicon’s %s',
  (name) => {
    expect(faultsOf((...values) => lexicon[name](...values), ['cat', {}])).toEqual([]);
  },
);

test('a result that was not unwrapped is called that', () => {
  expect(() => library.startGame(library.joinGame(fresh, 'Ann', draw) as never)).toThrow(
    'Expected a game, and got a result, which needs unwrap().',
  );
});

test('a slip that would give a wrong answer is refused', () => {
  const refused = expect.objectContaining({ code: 'bad-argument' });
  expect(() => library.joinGame(fresh, 'Ann', library.drawAtRandom(Math.random))).toThrow(refused);
  expect(() => library.viewGame(game, '0' as never)).toThrow(refused);
  expect(() => lexicon.words('everyday' as never)).toThrow(refused);
});

test.each([
  { kind: 'swap' },
  { turn: undefined },
  { word: 5 },
  { across: 'no' },
  { tiles: 'CAT' },
  { kind: 'exchange' },
])('a move with %o is a bad move', (change) => {
  expect(playMove(game, { ...cat, ...change } as never, { draw, lexicon: anyWord })).toMatchObject({
    refusal: { code: 'bad-move' },
  });
});

test.each(['drawn', 'tiles', 'score'])('a stored play without its %s is a damaged log', (field) => {
  const log = later.log.with(-1, { ...later.log.at(-1), [field]: undefined } as never);
  expect(replayGame(later.setup, log)).toMatchObject({ refusal: { code: 'damaged-log' } });
});
