import type { Lanes } from '../search/lanes.ts';
import { PASS, type Play, type PlayStack } from './play-stack.ts';
import { SquareSet } from './square-set.ts';

/** The best few of some plays of the waiter's, and which of them each move would leave standing. */
export class Threats {
  count = 0;
  /** The best first. Of plays on the same squares, which stand or fall together, only the best is kept. */
  readonly #plays: Int32Array;
  readonly #worths: Int32Array;
  /** By square, a bit for each threat that a tile there would disturb. */
  readonly #disturbs: Int32Array;
  readonly #reach: SquareSet;
  readonly #stack: PlayStack;

  /** `capacity` is at most 31. */
  constructor(lanes: Lanes, stack: PlayStack, capacity: number) {
    this.#plays = new Int32Array(capacity);
    this.#worths = new Int32Array(capacity);
    this.#disturbs = new Int32Array(lanes.tiles.length);
    this.#reach = new SquareSet(lanes);
    this.#stack = stack;
  }

  /** The worth of the last threat, if there was no room for lesser ones. */
  get cutoff(): number | undefined {
    return this.count === this.#plays.length ? this.#worths[this.count - 1] : undefined;
  }

  offer(play: Play, worth: number): void {
    const plays = this.#plays;
    const worths = this.#worths;
    if (this.count === plays.length && worth <= worths[this.count - 1]!) return;
    let at = 0;
    while (at < this.count && !this.#coverTheSame(plays[at]!, play)) at++;
    if (at < this.count && worth <= worths[at]!) return;
    if (at === plays.length) at--;
    else if (at === this.count) this.count++;
    for (; at > 0 && worths[at - 1]! < worth; at--) {
      plays[at] = plays[at - 1]!;
      worths[at] = worths[at - 1]!;
    }
    plays[at] = play;
    worths[at] = worth;
  }

  /** Call this once all are offered. */
  markOnBoard(): void {
    if (this.count === 0) return;
    const stack = this.#stack;
    const reach = this.#reach;
    this.#disturbs.fill(0);
    for (let threat = 0; threat < this.count; threat++) {
      reach.clear();
      reach.addReachOf(stack.first(this.#plays[threat]!), stack.last(this.#plays[threat]!));
      for (let index = 0; index < reach.count; index++) this.#disturbs[reach.squares[index]!]! |= 1 << threat;
    }
  }

  /** The worth of the best threat that a move leaves as it is, or else `otherwise`. */
  bestAfter(move: Play, otherwise: number): number {
    if (this.count === 0) return otherwise;
    const stack = this.#stack;
    let disturbed = 0;
    if (move !== PASS) {
      const last = stack.last(move);
      for (let square = stack.first(move); square <= last; square++) disturbed |= this.#disturbs[square]!;
    }
    const threat = 31 - Math.clz32(~disturbed & (disturbed + 1));
    return threat < this.count ? this.#worths[threat]! : otherwise;
  }

  #coverTheSame(a: Play, b: Play): boolean {
    const stack = this.#stack;
    return stack.first(a) === stack.first(b) && stack.last(a) === stack.last(b);
  }
}
