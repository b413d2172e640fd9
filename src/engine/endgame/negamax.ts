import { compareFound, type FoundPlay, POINT } from '../search/found-play.ts';
import type { EndgameBoard } from './endgame-board.ts';

/** More than any endgame can be worth. */
export const UNBOUNDED = 100_000;
/** The depth of a result in which every line was followed to the end of the game. */
const TO_THE_END = 1000;
/** Generating this many plays takes about as long as the rest of a visit, and counts as a node. */
const PLAYS_PER_NODE = 32;
const VISITS_PER_CLOCK_CHECK = 16;
const MAX_REMEMBERED = 30_000;

/** When to stop searching. The first limit reached counts. */
export interface Budget {
  /** A node is a position looked at. The same limit gives the same result on every machine. */
  readonly maxNodes?: number;
  /** Asked often. It is how a caller with a clock sets a deadline. */
  readonly isTimeUp?: () => boolean;
}

interface Memory {
  readonly depth: number;
  readonly atLeast: number;
  readonly atMost: number;
  readonly best: FoundPlay | null;
}

/**
 * Alpha-beta search with a transposition table. A value is what the player to move gains on the other from here on.
 * As usual, a value outside the window (`alpha`, `beta`) is only a bound.
 */
export class Negamax {
  /** Whether the value last returned rests on no guess at the horizon. */
  isProven = false;
  /** Once true, the values returned mean nothing. */
  isSpent = false;
  readonly #board: EndgameBoard;
  readonly #maxNodes: number;
  readonly #isTimeUp: (() => boolean) | undefined;
  readonly #memories = new Map<number, Memory>();
  #visits = 0;

  constructor(board: EndgameBoard, maxNodes: number, isTimeUp?: () => boolean) {
    this.#board = board;
    this.#maxNodes = maxNodes;
    this.#isTimeUp = isTimeUp;
  }

  get nodes(): number {
    return this.#visits + Math.floor(this.#board.playsGenerated / PLAYS_PER_NODE);
  }

  /** The value of a move, looking at `depth` moves in all, this one included. */
  valueOfMove(move: FoundPlay | null, depth: number, alpha: number, beta: number): number {
    const finalGain = this.#board.finalGain(move);
    this.isProven = finalGain !== undefined;
    if (finalGain !== undefined) return finalGain;
    if (depth === 1) return move ? move.equity / POINT : this.#board.guessAfterPass();
    const score = move ? move.score : 0;
    return score - this.#board.after(move, () => this.#valueOfPosition(depth - 1, score - beta, score - alpha));
  }

  #valueOfPosition(depth: number, alpha: number, beta: number): number {
    this.#visits++;
    this.isSpent ||=
      this.nodes > this.#maxNodes || (this.#visits % VISITS_PER_CLOCK_CHECK === 0 && !!this.#isTimeUp?.());
    if (this.isSpent) return 0;
    const key = this.#board.key;
    const memory = this.#memories.get(key);
    if (memory && memory.depth >= depth) {
      this.isProven = memory.depth === TO_THE_END;
      if (memory.atLeast >= beta || memory.atLeast === memory.atMost) return memory.atLeast;
      if (memory.atMost <= alpha) return memory.atMost;
    }

    let best = memory ? memory.best : this.#board.likeliestPlay();
    // A pass that is forced costs no depth, so that a player stuck with a tile does not halve the other's sight.
    const isStuck = best === null && (!memory || this.#board.likeliestPlay() === null);
    let value = this.valueOfMove(best, isStuck ? depth + 1 : depth, alpha, beta);
    let isProven = this.isProven;
    if (value < beta && !isStuck && depth === 1) isProven = false;
    else if (value < beta && !isStuck) {
      const tried = best;
      for (const move of [...this.#board.plays(), null]) {
        if (move && tried ? compareFound(move, tried) === 0 : move === tried) continue;
        const other = this.valueOfMove(move, depth, Math.max(alpha, value), beta);
        if (this.isSpent) return 0;
        // One move that reaches beta proves the bound, whatever the others were.
        isProven = this.isProven && (isProven || other >= beta);
        if (other > value) [best, value] = [move, other];
        if (value >= beta) break;
      }
    }

    this.isProven = isProven;
    // Most positions lie at the horizon, and are as quick to value again as to look up.
    if (depth === 1) return value;
    if (this.#memories.size >= MAX_REMEMBERED) this.#memories.clear();
    this.#memories.set(key, {
      depth: isProven ? TO_THE_END : depth,
      atLeast: value > alpha ? value : -UNBOUNDED,
      atMost: value < beta ? value : UNBOUNDED,
      best,
    });
    return value;
  }
}
