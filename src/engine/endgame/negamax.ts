import type { Appraiser } from './appraiser.ts';
import type { EndgameBoard } from './endgame-board.ts';
import { PASS, type Play } from './play-stack.ts';
import { AT_LEAST, AT_MOST, BEST, DEPTH, TO_THE_END, type Transpositions, UNBOUNDED } from './transpositions.ts';

/** This much of the board's `work` takes about as long as the rest of a visit, and counts as a node. */
const WORK_PER_NODE = 120;
const VISITS_PER_CLOCK_CHECK = 16;
/** If none of this many likeliest plays will do, all will have to be tried, and their order is of no account. */
const PLAYS_TRIED_IN_ORDER = 8;
/** Added to a guess for each tile played. Any play that reaches the target will do, and a short rack is quickest to prove. */
const TILE_BONUS = 8;
const PASS_KEY = 1;

/** When to stop searching. The first limit reached counts. */
export interface Budget {
  /** A node is a position looked at. The same limit gives the same result on every machine. */
  readonly maxNodes?: number;
  /** Asked often. It is how a caller with a clock sets a deadline. */
  readonly isTimeUp?: () => boolean;
}

/**
 * Alpha-beta search with a null window: it only asks whether a value reaches a `target`. A value is what the player to
 * move gains on the other from here on. One that reaches the target is a lower bound, and any other an upper bound.
 */
export class Negamax {
  /** Whether the bound last returned rests on no guess at the horizon. */
  isProven = false;
  /** Once true, the bounds returned mean nothing. What was finished is in the table, so asking again carries on. */
  isSpent = false;
  readonly #board: EndgameBoard;
  readonly #appraiser: Appraiser;
  readonly #table: Transpositions;
  /** By depth, the key of the last move that reached its target. */
  readonly #killers: Int32Array;
  #maxNodes = 0;
  #isTimeUp: (() => boolean) | undefined;
  #visits = 0;
  #workBefore = 0;
  /** The key of the move behind the value that `#tryMoves` last returned. */
  #bestKey = 0;

  constructor(board: EndgameBoard, appraiser: Appraiser, table: Transpositions) {
    this.#board = board;
    this.#appraiser = appraiser;
    this.#table = table;
    this.#killers = new Int32Array(4 * board.lanes.ruleset.rackSize + 4);
  }

  /** Since the last `allow`. */
  get nodes(): number {
    return this.#visits + Math.floor((this.#board.work - this.#workBefore) / WORK_PER_NODE);
  }

  allow(maxNodes: number, isTimeUp: (() => boolean) | undefined): void {
    this.#maxNodes = maxNodes;
    this.#isTimeUp = isTimeUp;
    this.#visits = 0;
    this.#workBefore = this.#board.work;
    this.isSpent = false;
  }

  /** Bounds a move's value, playing `depth` moves, this one included, and guessing at the one after. */
  boundMove(move: Play, depth: number, target: number): number {
    const board = this.#board;
    const finalGain = board.finalGain(move);
    this.isProven = true;
    if (finalGain !== undefined) return finalGain;
    const score = board.scoreOf(move);
    const replyTarget = score - target + 1;
    const { key, check } = board.preview(move);
    const known = this.#table.cells;
    let entry = this.#table.find(key, check);
    if (entry >= 0 && known[entry + DEPTH]! >= depth) {
      this.isProven = known[entry + DEPTH] === TO_THE_END;
      if (known[entry + AT_LEAST]! >= replyTarget) return score - known[entry + AT_LEAST]!;
      if (known[entry + AT_MOST]! < replyTarget) return score - known[entry + AT_MOST]!;
    }
    this.isSpent ||=
      this.nodes >= this.#maxNodes || (this.#visits % VISITS_PER_CLOCK_CHECK === 0 && !!this.#isTimeUp?.());
    if (this.isSpent) return 0;

    const visits = this.#visits++;
    // An opening pass is most cheaply answered by another, which leads to plays that are searched anyway.
    const firstHint = move === PASS && board.state.depth === 0 ? PASS_KEY : 0;
    board.play(move);
    const value = this.#boundPosition(depth - 1, replyTarget, entry < 0 ? firstHint : known[entry + BEST]!);
    board.undo();
    if (this.isSpent) return 0;
    entry = this.#table.entryFor(key, check, this.#visits - visits);
    const isReached = value >= replyTarget;
    if (isReached) known[entry + BEST] = this.#bestKey;
    const proofDepth = this.isProven ? TO_THE_END : depth;
    this.#table.setBounds(entry, proofDepth, isReached ? value : -UNBOUNDED, isReached ? UNBOUNDED : value);
    return score - value;
  }

  /** `hint` is the key of the move to try first. */
  #boundPosition(depth: number, target: number, hint: number): number {
    const board = this.#board;
    const { stack, ply } = board;
    const { from, middle } = ply;
    this.isProven = true;
    this.#bestKey = 0;
    let value = board.finalGain(PASS) ?? -UNBOUNDED;
    const { held } = ply.mover;
    for (let play = from; play < middle; play++) {
      if (stack.needs(play) === held) value = Math.max(value, stack.score(play) + 2 * ply.waiter.points);
    }
    if (value >= target) return value;

    board.listWaiterPlays();
    const passCeiling = this.#appraiser.setCeilings();
    // The plays that might reach the target are put in order, up to `end`.
    let end = from;
    for (let play = from; play < middle; play++) {
      const ceiling = stack.ceiling(play);
      if (ceiling < target) value = Math.max(value, ceiling);
      else stack.setInOrder(end++, play);
    }
    const mayPass = passCeiling >= target;
    if (!mayPass) value = Math.max(value, passCeiling);
    if (end === from && !mayPass) return value;
    // A pass that is forced costs no depth, so that a player stuck with a tile does not halve the other's sight.
    if (from === middle) return this.boundMove(PASS, depth + 1, target);
    if (depth > 0) return this.#tryMoves(end, passCeiling, value, depth, target, hint);
    this.isProven = false;
    value = Math.max(value, this.#appraiser.setGuesses(end, passCeiling));
    for (let place = from; place < end; place++) value = Math.max(value, stack.guess(stack.inOrder(place)));
    return value;
  }

  /** Tries the plays in order before `end`, and the pass, until one reaches the target. The others are worth `rest` at most. */
  #tryMoves(end: number, passCeiling: number, rest: number, depth: number, target: number, hint: number): number {
    const { stack, ply, state } = this.#board;
    const { from } = ply;
    const mayPass = passCeiling >= target;
    const hasFavourite = this.#bringByKey(hint, from, end) || this.#bringByKey(this.#killers[state.depth]!, from, end);
    // A play that has worked before mostly works again, and then no time is spent on ordering the others.
    const guessFrom = hasFavourite ? from + 1 : from;
    const first = mayPass && hint === PASS_KEY ? from - 1 : from;
    const last = mayPass && hint !== PASS_KEY ? end : end - 1;
    let value = rest;
    let isProven = true;
    for (let place = first; place <= last; place++) {
      if (place >= guessFrom && place < Math.min(end - 1, guessFrom + PLAYS_TRIED_IN_ORDER)) {
        if (place === guessFrom) this.#appraiser.setGuesses(end, passCeiling);
        this.#bringLikeliest(place, end);
      }
      const move = place < from || place === end ? PASS : stack.inOrder(place);
      value = Math.max(value, this.boundMove(move, depth, target));
      if (this.isSpent) return 0;
      if (value >= target) {
        this.#bestKey = this.#killers[state.depth] = move === PASS ? PASS_KEY : stack.key(move);
        return value;
      }
      isProven &&= this.isProven;
    }
    this.isProven = isProven;
    return value;
  }

  #bringByKey(key: number, to: number, end: number): boolean {
    const { stack } = this.#board;
    for (let place = to; place < end; place++) {
      if (stack.key(stack.inOrder(place)) !== key) continue;
      stack.swapInOrder(to, place);
      return true;
    }
    return false;
  }

  #bringLikeliest(to: number, end: number): void {
    const { stack, ply } = this.#board;
    const { size } = ply.mover.rack;
    let likeliest = to;
    let most = -UNBOUNDED;
    for (let place = to; place < end; place++) {
      const play = stack.inOrder(place);
      const promise = stack.guess(play) + TILE_BONUS * size[stack.needs(play)]!;
      if (promise <= most) continue;
      likeliest = place;
      most = promise;
    }
    stack.swapInOrder(to, likeliest);
  }
}
