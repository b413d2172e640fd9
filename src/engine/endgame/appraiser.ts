import type { EndgameBoard } from './endgame-board.ts';
import type { Hand } from './hand.ts';
import { PASS, type Play } from './play-stack.ts';
import { Threats } from './threats.ts';
import { UNBOUNDED } from './transpositions.ts';

const MAX_WAYS_OUT = 16;
const MAX_REPLIES = 6;
// Rules of thumb, in points. They order moves and stand in for a search, but no proof rests on them.
const COST_OF_A_TURN = 12;
const WORTH_OF_GOING_OUT = 4;
const COST_OF_BEING_STUCK = 8;

/** Says what the mover's moves are worth without playing them, from the two sides' lists of plays. */
export class Appraiser {
  readonly #board: EndgameBoard;
  readonly #waysOut: Threats;
  readonly #replies: Threats;
  /** By part of a rack: the top score that takes just those tiles, and a guess at what each side can make of them. */
  readonly #topScores: Int32Array;
  readonly #moverWorth: Int32Array;
  readonly #waiterWorth: Int32Array;
  /** The guess at a reply once all of `#replies` are disturbed. */
  #lastReply = 0;

  constructor(board: EndgameBoard) {
    const { lanes, stack } = board;
    this.#board = board;
    this.#waysOut = new Threats(lanes, stack, MAX_WAYS_OUT);
    this.#replies = new Threats(lanes, stack, MAX_REPLIES);
    this.#topScores = new Int32Array(1 << lanes.ruleset.rackSize);
    this.#moverWorth = new Int32Array(1 << lanes.ruleset.rackSize);
    this.#waiterWorth = new Int32Array(1 << lanes.ruleset.rackSize);
  }

  /**
   * Sets each play's ceiling, and gives that of the pass. These are proven: a move that leaves the waiter a way out
   * is worth no more than the game ending that way.
   */
  setCeilings(): number {
    const { stack } = this.#board;
    const { mover, waiter, from, middle, to, passesLeft } = this.#board.ply;
    const waysOut = this.#waysOut;
    const theirs = waiter.held;
    waysOut.count = 0;
    for (let play = middle; play < to; play++) {
      if (stack.needs(play) === theirs) waysOut.offer(play, stack.score(play));
    }
    waysOut.markOnBoard();
    const { held, points, rack } = mover;
    const theirPoints = waiter.points;
    for (let play = from; play < middle; play++) {
      const needs = stack.needs(play);
      const loss = needs === held ? -2 * theirPoints : this.#lossAfter(play, points - rack.points[needs]!);
      stack.setCeiling(play, Math.min(UNBOUNDED, stack.score(play) - loss));
    }
    const settled = theirPoints - points;
    if (passesLeft === 1) return settled;
    return Math.min(passesLeft === 2 ? settled : UNBOUNDED, -this.#lossAfter(PASS, points));
  }

  /** Sets the guesses at the mover's plays in order before `end`, and gives that of the pass. Ceilings come first. */
  setGuesses(end: Play, passCeiling: number): number {
    const { stack } = this.#board;
    const { mover, waiter, from, middle, to, passesLeft } = this.#board.ply;
    const replies = this.#replies;
    const theirs = waiter.held;
    this.#valueParts(mover, from, middle, this.#moverWorth);
    this.#valueParts(waiter, middle, to, this.#waiterWorth);
    replies.count = 0;
    for (let play = middle; play < to; play++) {
      const kept = waiter.minus(theirs, stack.needs(play));
      if (kept !== 0) replies.offer(play, stack.score(play) + this.#waiterWorth[kept]!);
    }
    replies.markOnBoard();
    this.#lastReply = replies.cutoff ?? -2 * waiter.points - COST_OF_BEING_STUCK;
    for (let place = from; place < end; place++) {
      const play = stack.inOrder(place);
      const ceiling = stack.ceiling(play);
      const kept = mover.minus(mover.held, stack.needs(play));
      stack.setGuess(play, ceiling < UNBOUNDED ? ceiling : stack.score(play) + this.#guessAfter(play, kept));
    }
    if (passesLeft === 1) return passCeiling;
    return Math.min(passCeiling, this.#guessAfter(PASS, mover.held) - (from === middle ? 0 : COST_OF_A_TURN));
  }

  #lossAfter(move: Play, pointsKept: number): number {
    const wayOut = this.#waysOut.bestAfter(move, -1);
    return wayOut < 0 ? -UNBOUNDED : wayOut + 2 * pointsKept;
  }

  #guessAfter(move: Play, kept: number): number {
    return this.#moverWorth[kept]! - this.#replies.bestAfter(move, this.#lastReply);
  }

  /** Guesses what each part of a rack would bring if it were played off by the plays that there are now. */
  #valueParts(hand: Hand, from: Play, to: Play, worth: Int32Array): void {
    const { stack } = this.#board;
    const { held } = hand;
    const top = this.#topScores;
    for (let part = held; part !== 0; part = (part - 1) & held) top[part] = -UNBOUNDED;
    for (let play = from; play < to; play++) {
      const needs = stack.needs(play);
      top[needs] = Math.max(top[needs]!, stack.score(play));
    }
    for (let part = held & -held; part !== 0; part = (part - held) & held) {
      if (hand.minus(part, 0) !== part) continue;
      let best = Math.max(-2 * hand.rack.points[part]! - COST_OF_BEING_STUCK, top[part]! + WORTH_OF_GOING_OUT);
      for (let first = (part - 1) & part; first !== 0; first = (first - 1) & part) {
        if (top[first]! >= 0) best = Math.max(best, top[first]! + worth[hand.minus(part, first)]! - COST_OF_A_TURN);
      }
      worth[part] = best;
    }
  }
}
