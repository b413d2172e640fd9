import type { Random } from '../../core/random.ts';
import type { Move } from '../../crossword/actions.ts';
import type { Position } from '../../crossword/position.ts';
import { analysePosition } from '../analyse-position.ts';
import type { Budget } from '../endgame/negamax.ts';
import type { WordSource } from '../moves.ts';

export interface BotBudget extends Budget {
  /** The most that `master` spends on a move. It takes no notice of `maxNodes`. */
  readonly maxRollouts?: number;
}

const MAX_ROLLOUTS = 3000;
const ROLLOUTS_PER_STEP = 50;
/** The chance of winning that it will risk, on each rival move, to be done sooner. */
const TOLERANCE = 0.0002;

/** The move with the best chance of winning. It stops as soon as that is clear. */
export function chooseAsMaster(
  position: Position,
  lexicon: WordSource,
  allowsWord: (word: string) => boolean,
  random: Random,
  { maxRollouts = MAX_ROLLOUTS, isTimeUp }: BotBudget = {},
): Move {
  // An endgame is proven soonest if only its best move is asked for.
  const count = position.bagSize === 0 ? 1 : undefined;
  const options = { seed: random(2 ** 32), count, tolerance: TOLERANCE, allowsWord };
  const analyser = analysePosition(position, lexicon, options);
  for (let left = maxRollouts; left > 0 && !analyser.isSettled && !isTimeUp?.(); left -= ROLLOUTS_PER_STEP) {
    analyser.advance({ rollouts: Math.min(left, ROLLOUTS_PER_STEP), isTimeUp });
  }
  return analyser.outlook().moves[0]!.move;
}
