import { describe, expect, it } from 'vitest';
import { playUntil } from '../../../test/support/bot-positions.ts';
import { unwrap } from '../../core/refusal.ts';
import { type Move, playMove } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import { positionOf } from '../../crossword/position.ts';
import { viewGame } from '../../crossword/view.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { allPlays } from '../moves.ts';
import { isEndgame, solveEndgame } from './solve-endgame.ts';

const lexicon = loadLexicon();
const PASS = { kind: 'pass' } as const;
const positionIn = (game: Game) => positionOf(viewGame(game, game.toMove));
const movesIn = (game: Game): Move[] => [...allPlays(positionIn(game), lexicon).map(({ move }) => move), PASS];
const after = (game: Game, move: Move) =>
  unwrap(playMove(game, { ...move, seat: game.toMove!, turn: game.turn }, { draw: () => '', lexicon }));

/** The first endgame of a game, with the racks cut down to these sizes. */
function endgame(seed: number, moverTiles = 7, otherTiles = 7): Game {
  const game = playUntil(lexicon, seed, isEndgame);
  if (game.toMove === null) return endgame(seed + 1000, moverTiles, otherTiles);
  const players = game.players.map((player, seat) => ({
    ...player,
    rack: player.rack.slice(seat === game.toMove ? -moverTiles : -otherTiles),
  }));
  return { ...game, players };
}

/** Minimax over every line of the real game, six passes and all, with no pruning. */
function exhaustiveGain(game: Game, move: Move, known = new Map<string, number>()): number {
  const lead = ({ players }: Game) => players[game.toMove!]!.score - players[1 - game.toMove!]!.score;
  const next = after(game, move);
  if (next.toMove === null) return lead(next) - lead(game);
  const key = JSON.stringify([next.board, next.toMove, next.players.map((one) => [one.rack, one.scorelessTurns])]);
  if (!known.has(key)) known.set(key, Math.max(...movesIn(next).map((reply) => exhaustiveGain(next, reply, known))));
  return lead(next) - lead(game) - known.get(key)!;
}

describe('the endgame search', () => {
  const cases = Array.from({ length: 24 }, (_, seed) => [seed, [2, 3, 2, 1][seed % 4]!, [2, 1, 1, 3][seed % 4]!]);

  it.each(cases)('agrees with exhaustive search in game %i, with %i tiles against %i', (seed, mine, theirs) => {
    const game = endgame(seed!, mine, theirs);
    const known = new Map<string, number>();
    const gains = movesIn(game).map((move) => exhaustiveGain(game, move, known));
    const best = gains.toSorted((a, b) => b - a);

    const one = solveEndgame(positionIn(game), lexicon, { compare: movesIn(game)[gains.length >> 1] });
    expect(one).toMatchObject({ exact: true, moves: [{ equity: best[0] }], compared: gains[gains.length >> 1] });
    const several = solveEndgame(positionIn(game), lexicon, { count: 4, compare: PASS });
    expect(several).toMatchObject({ exact: true, compared: gains.at(-1) });
    expect(several.moves.map(({ equity }) => equity)).toEqual(best.slice(0, 4));
    expect(several.moves.map(({ move }) => exhaustiveGain(game, move, known))).toEqual(best.slice(0, 4));
  });

  it.each([1, 2, 3, 4, 5])('knows how near the end is after %i passes', (passes) => {
    let game = endgame(7, 2, 1);
    for (let pass = 0; pass < passes; pass++) game = after(game, PASS);
    expect(solveEndgame(positionIn(game), lexicon, { compare: PASS }).compared).toBe(exhaustiveGain(game, PASS));
  });

  it.each([{ maxNodes: 0 }, { maxNodes: 200 }, { isTimeUp: () => true }])('gives an estimate within %o', (budget) => {
    const game = endgame(1);
    const before = allPlays(positionIn(game), lexicon);
    const { moves, exact, nodes, compared } = solveEndgame(positionIn(game), lexicon, {
      ...budget,
      count: 3,
      compare: PASS,
    });
    expect({ exact, count: moves.length, compared }).toEqual({ exact: false, count: 3, compared: expect.any(Number) });
    expect(nodes).toBeLessThan(400);
    expect(after(game, moves[0].move).turn).toBe(game.turn + 1);
    expect(allPlays(positionIn(game), lexicon)).toEqual(before);
  });

  it('leaves no trial tiles behind when its clock throws', () => {
    const position = positionIn(endgame(1));
    const before = allPlays(position, lexicon);
    expect(() => solveEndgame(position, lexicon, { isTimeUp: () => expect.unreachable('stopped') })).toThrow('stopped');
    expect(allPlays(position, lexicon)).toEqual(before);
  });

  it('offers only the words that are allowed', () => {
    const { moves } = solveEndgame(positionIn(endgame(1, 3, 2)), lexicon, { count: 5, allowsWord: () => false });
    expect(moves.map(({ move }) => move)).toEqual([PASS]);
  });

  it('refuses a position with tiles in the bag', () => {
    expect(() => solveEndgame(positionIn(playUntil(lexicon, 1, () => true)), lexicon)).toThrow('empty bag');
  });
});
