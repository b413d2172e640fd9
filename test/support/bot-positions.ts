import { seededRandom } from '../../src/core/random.ts';
import type { Game } from '../../src/crossword/game.ts';
import { type Position, positionOf } from '../../src/crossword/position.ts';
import { type Ruleset, standard } from '../../src/crossword/ruleset.ts';
import { chooseMove } from '../../src/engine/bots/choose-move.ts';
import { dealGame, playOn } from '../../src/engine/bots/self-play.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

/** A game between two `strong` bots, up to the first position that `stopsAt` accepts, or else to its end. */
export function playUntil(
  lexicon: Lexicon,
  seed: number,
  stopsAt: (position: Position) => boolean,
  ruleset = standard,
): Game {
  const random = seededRandom(seed);
  return playOn(dealGame(ruleset, ['one', 'two'], random), lexicon, random, (view) =>
    stopsAt(positionOf(view)) ? undefined : chooseMove('strong', view, lexicon, random),
  );
}

/** Every position of such a game. */
export function positionsOfGame(lexicon: Lexicon, seed: number, ruleset?: Ruleset): Position[] {
  const positions: Position[] = [];
  playUntil(lexicon, seed, (position) => positions.push(position) === 0, ruleset);
  return positions;
}
