import type { Negamax } from './negamax.ts';
import type { Play } from './play-stack.ts';
import { TO_THE_END, UNBOUNDED } from './transpositions.ts';

/** Each round of estimates looks one move deeper, at this many more of the likeliest moves. */
const MOVES_PER_ROUND = 20;
/** A round this deep costs as much as the proof. */
const MAX_ESTIMATE_DEPTH = 12;
/** Deeper than any line goes, yet short of what the table holds as proven. */
const NO_HORIZON = TO_THE_END - 100;

/** A move of the position being solved. */
export interface RootMove {
  readonly play: Play;
  /** Both are proven. */
  atLeast: number;
  atMost: number;
  estimate: number;
}

/** Work that pauses whenever the budget is spent. */
type Task = Generator<void, void, void>;

export function estimateOf({ atLeast, atMost, estimate }: RootMove): number {
  return Math.max(atLeast, Math.min(atMost, estimate));
}

/** Ranks the moves of a position twice over: by estimates that look ever deeper, and by proof. */
export class Ranking {
  /** How many of the best moves are known for certain. The moves included are proven before the first counts. */
  placesProven = 0;
  isProven = false;
  isEstimated = false;
  readonly included: readonly RootMove[];
  readonly #negamax: Negamax;
  readonly #moves: RootMove[];
  readonly #count: number;
  readonly #isAllowed: (move: RootMove) => boolean;
  readonly #estimating: Task;
  readonly #proving: Task;
  #estimated: RootMove[] = [];
  #proven: RootMove[] = [];

  constructor(
    negamax: Negamax,
    moves: RootMove[],
    included: readonly RootMove[],
    count: number,
    isAllowed: (move: RootMove) => boolean,
  ) {
    this.included = included;
    this.#negamax = negamax;
    this.#moves = likeliestFirst(moves);
    this.#count = count;
    this.#isAllowed = isAllowed;
    for (const move of this.#moves) if (this.#estimated.length < count && isAllowed(move)) this.#estimated.push(move);
    this.#estimating = this.#estimateAll();
    this.#proving = this.#proveAll();
  }

  estimate(): void {
    this.isEstimated = !!this.#estimating.next().done;
  }

  prove(): void {
    this.isProven = !!this.#proving.next().done;
  }

  best(): RootMove[] {
    const certain = this.#proven.slice(0, this.placesProven);
    const others = likeliestFirst([...this.#proven, ...this.#estimated]);
    return [...new Set([...certain, ...others])].slice(0, this.#count);
  }

  *#estimateAll(): Task {
    for (let depth = 1; depth <= MAX_ESTIMATE_DEPTH; depth++) {
      const leaders = this.#estimated;
      const others = likeliestFirst(this.#moves).slice(0, depth * MOVES_PER_ROUND);
      for (const move of this.included) yield* this.#value(move, depth, -UNBOUNDED);
      yield* this.#rank([...new Set([...leaders, ...others])], depth, this.#count, (best) => {
        // A round that is cut short still counts once it has revisited the leaders of the one before.
        if (best.length >= leaders.length) this.#estimated = best;
      });
      if (this.#estimated.every(({ atLeast, atMost }) => atLeast === atMost)) return;
    }
  }

  /** The best move comes first, since each further place weakens the pruning. */
  *#proveAll(): Task {
    for (const count of new Set([1, this.#count])) {
      const moves = [...new Set([...this.best(), ...likeliestFirst(this.#moves)])];
      yield* this.#rank(moves, NO_HORIZON, count, (best) => {
        this.#proven = best;
      });
      for (const move of this.included) yield* this.#value(move, NO_HORIZON, -UNBOUNDED);
      this.placesProven = this.#proven.length;
      if (count < this.#count) yield;
    }
  }

  /** Values the best `count` moves, and of the others shows only that they are no better. */
  *#rank(moves: readonly RootMove[], depth: number, count: number, onChange: (best: RootMove[]) => void): Task {
    let best: RootMove[] = [];
    for (const move of moves) {
      const bar = best.length === count ? estimateOf(best.at(-1)!) : -UNBOUNDED;
      if (move.atMost <= bar || !this.#isAllowed(move)) continue;
      yield* this.#value(move, depth, bar);
      if (estimateOf(move) <= bar) continue;
      best = likeliestFirst([...best, move]).slice(0, count);
      onChange(best);
    }
  }

  /** Closes in on a move's value from both sides, unless it turns out to be no more than `bar`. */
  *#value(move: RootMove, depth: number, bar: number): Task {
    const negamax = this.#negamax;
    let { atLeast, atMost } = move;
    let target = bar > -UNBOUNDED ? bar + 1 : move.estimate;
    while (atLeast < atMost && atMost > bar) {
      target = Math.max(atLeast + 1, Math.min(atMost, target));
      const bound = negamax.boundMove(move.play, depth, target);
      if (negamax.isSpent) {
        yield;
        continue;
      }
      if (bound >= target) atLeast = Math.min(bound, atMost);
      else atMost = Math.max(bound, atLeast);
      if (negamax.isProven && bound >= target) move.atLeast = Math.max(move.atLeast, bound);
      if (negamax.isProven && bound < target) move.atMost = Math.min(move.atMost, bound);
      target = bound;
    }
    move.estimate = atMost;
  }
}

function likeliestFirst(moves: readonly RootMove[]): RootMove[] {
  return moves.toSorted((a, b) => estimateOf(b) - estimateOf(a));
}
