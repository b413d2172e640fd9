import { describe, expect, it } from 'vitest';
import { playUntil } from '../../../test/support/bot-positions.ts';
import { after, exhaustiveGain, PASS, positionIn } from '../../../test/support/exhaustive-play.ts';
import type { Move } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import { standard } from '../../crossword/ruleset.ts';
import { sortTiles, withoutTiles } from '../../crossword/tiles.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { bestMoves } from '../moves.ts';
import { writeMove } from '../outlook.ts';
import { drawsOf } from './draws.ts';
import { PlayOut } from './play-out.ts';
import { PreEndgame } from './pre-endgame.ts';

const lexicon = loadLexicon();
/** Racks of two and a dozen tiles, so that every line can be played. */
const tiny = {
  ...standard,
  rackSize: 2,
  fullRackBonus: 3,
  tiles: Object.fromEntries(
    [...'AAEEHIOQSTVX'].map((tile) => [tile, { ...standard.tiles[tile]!, count: 'AE'.includes(tile) ? 2 : 1 }]),
  ),
};

function gameWithBag(bagSize: number, seed: number, ruleset = standard): Game {
  const game = playUntil(lexicon, seed, (position) => position.bagSize === bagSize, ruleset);
  return game.toMove === null ? gameWithBag(bagSize, seed + 100, ruleset) : game;
}

/** Deals the unseen tiles in every order under the real rules. The best equity is played until the bag is empty. */
function exhaustiveFigures(game: Game, move: Move) {
  const { unseen, bagSize, scores } = positionIn(game);
  const deals = (tiles: string, count: number): string[] =>
    count === 0
      ? ['']
      : [...tiles].flatMap((tile) => deals(withoutTiles(tiles, tile)!, count - 1).map((rest) => tile + rest));
  const known = new Map<string, number>();
  const gains = deals(unseen, bagSize).map((bag) => {
    const rack = sortTiles(withoutTiles(unseen, bag)!);
    let now = {
      ...game,
      bag: sortTiles(bag),
      players: game.players.map((one, seat) => (seat === game.toMove ? one : { ...one, rack })),
    };
    let [next, order] = [move, bag];
    for (;;) {
      const then = after(now, next, lexicon, (_, count) => order.slice(0, count));
      if (then.toMove === null || then.bag === '') break;
      order = order.slice(order.length - then.bag.length);
      [now, next] = [then, bestMoves(positionIn(then), lexicon)[0]!.move];
    }
    const gain = exhaustiveGain(now, next, lexicon, known, (_, count) => order.slice(0, count));
    const lead = now.players[game.toMove!]!.score - now.players[1 - game.toMove!]!.score;
    return lead + (now.toMove === game.toMove ? gain : -gain) - (scores[0]! - scores[1]!);
  });
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  return {
    spread: mean(gains),
    winChance: mean(gains.map((gain) => (Math.sign(scores[0]! - scores[1]! + gain) + 1) / 2)),
  };
}

describe('the pre-endgame', () => {
  it.each([1, 2, 3].flatMap((bagSize) => [2, 3].map((seed) => [bagSize, seed])))(
    'agrees with exhaustive play with %i in the bag, in game %i',
    (bagSize, seed) => {
      const game = gameWithBag(bagSize!, seed!, tiny);
      const analyser = new PreEndgame(positionIn(game), lexicon, { count: 4, include: [PASS] });
      analyser.advance({ rollouts: Infinity });
      const { method, moves } = analyser.outlook();
      expect({ method, isSettled: analyser.isSettled }).toEqual({ method: 'pre-endgame', isSettled: true });
      expect(moves.length).toBeGreaterThan(2);
      for (const { move, tiles, winChance, spread, isProven } of moves) {
        const expected = exhaustiveFigures(game, move);
        expect(Math.abs(winChance - expected.winChance)).toBeLessThan(0.00051);
        expect(Math.abs(spread - expected.spread)).toBeLessThan(0.051);
        expect(isProven).toBe(tiles.length >= bagSize!);
      }
    },
  );

  it('is exact only once every move shown is solved and leaves nothing hidden', () => {
    const position = positionIn(gameWithBag(1, 2, tiny));
    const isExact = (scorelessTurns: number, rollouts: number) => {
      const analyser = new PreEndgame({ ...position, scorelessTurns }, lexicon, { include: [PASS] });
      analyser.advance({ rollouts });
      return analyser.outlook().exact;
    };
    // The sixth pass ends the game. After any other, the reply is made without sight of the bag.
    expect([isExact(5, Infinity), isExact(5, 0), isExact(0, Infinity)]).toEqual([true, false, false]);
  });

  it('weighs each draw by its chance', () => {
    const chances = drawsOf('AAB', 2, 1).map(({ drawn, left, chance }) => [drawn, left, Math.round(6 * chance)]);
    expect(chances).toEqual([
      ['A', 'A', 2],
      ['A', 'B', 2],
      ['B', 'A', 2],
    ]);
  });

  it('gives the same answer in one step, in many, and from jobs done elsewhere', () => {
    const position = positionIn(gameWithBag(1, 1));
    const [whole, stepped, shared] = [0, 1, 2].map(() => new PreEndgame(position, lexicon));
    whole!.advance({ rollouts: 700 });
    for (let step = 0; step < 7; step++) stepped!.advance({ rollouts: 100 });
    const elsewhere = new PlayOut(position, lexicon);
    while (shared!.spent < 700) shared!.record(elsewhere.outcomeOf(structuredClone(shared!.jobs[0]!)));
    expect(stepped!.outlook()).toEqual(whole!.outlook());
    expect(shared!.outlook()).toEqual(whole!.outlook());
  });

  it('does not look at the other rack, and has an answer when time is up at once', () => {
    const position = positionIn(gameWithBag(2, 1));
    const [blind, told] = [position, { ...position, racks: [position.rack, position.unseen.slice(2)] }].map((one) => {
      const analyser = new PreEndgame(one, lexicon);
      analyser.advance({ rollouts: Infinity, isTimeUp: () => true });
      expect(analyser.outlook().moves).toHaveLength(10);
      analyser.advance({ rollouts: 200 });
      return analyser.outlook();
    });
    expect(told).toEqual(blind);
  });

  it('offers only the words that are allowed, but weighs any move included', () => {
    const position = positionIn(gameWithBag(2, 1));
    const [best] = bestMoves(position, lexicon);
    const { moves } = new PreEndgame(position, lexicon, { allowsWord: () => false, include: [best!.move] }).outlook();
    expect(moves.map((move) => [writeMove(move), move.isIncluded]).sort()).toEqual([
      ['-', false],
      [writeMove(best!), true],
    ]);
  });
});
