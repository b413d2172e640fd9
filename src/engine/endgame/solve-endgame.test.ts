import { describe, expect, it } from 'vitest';
import { playUntil } from '../../../test/support/bot-positions.ts';
import { after, exhaustiveGain, movesIn, PASS, positionIn } from '../../../test/support/exhaustive-play.ts';
import type { Game } from '../../crossword/game.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { allPlays } from '../moves.ts';
import { isEndgame, solveEndgame } from './solve-endgame.ts';

const lexicon = loadLexicon();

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

describe('the endgame search', () => {
  const cases = Array.from({ length: 24 }, (_, seed) => [seed, [2, 3, 2, 1][seed % 4]!, [2, 1, 1, 3][seed % 4]!]);

  it.each(cases)('agrees with exhaustive search in game %i, with %i tiles against %i', (seed, mine, theirs) => {
    const game = endgame(seed!, mine, theirs);
    const known = new Map<string, number>();
    const gains = movesIn(game, lexicon).map((move) => exhaustiveGain(game, move, lexicon, known));
    const best = gains.toSorted((a, b) => b - a);

    const one = solveEndgame(positionIn(game), lexicon, { compare: movesIn(game, lexicon)[gains.length >> 1] });
    expect(one).toMatchObject({ exact: true, moves: [{ equity: best[0] }], compared: gains[gains.length >> 1] });
    const several = solveEndgame(positionIn(game), lexicon, { count: 4, compare: PASS });
    expect(several).toMatchObject({ exact: true, compared: gains.at(-1) });
    expect(several.moves.map(({ equity }) => equity)).toEqual(best.slice(0, 4));
    expect(several.moves.map(({ move }) => exhaustiveGain(game, move, lexicon, known))).toEqual(best.slice(0, 4));
  });

  it.each([1, 2, 3, 4, 5])('knows how near the end is after %i passes', (passes) => {
    let game = endgame(7, 2, 1);
    for (let pass = 0; pass < passes; pass++) game = after(game, PASS, lexicon);
    expect(solveEndgame(positionIn(game), lexicon, { compare: PASS }).compared).toBe(
      exhaustiveGain(game, PASS, lexicon),
    );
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
    expect(after(game, moves[0].move, lexicon).turn).toBe(game.turn + 1);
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
