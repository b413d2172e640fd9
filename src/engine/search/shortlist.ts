import { compareFound, type FoundPlay } from './found-play.ts';

/** Keeps the best `count` of the plays that it is offered and that `accepts` lets through. */
export class Shortlist {
  /** A play with less equity than this cannot get in. */
  cutoff = -(2 ** 29);
  readonly #count: number;
  readonly #accepts: ((play: FoundPlay) => boolean) | undefined;
  readonly #plays: FoundPlay[] = [];

  constructor(count: number, accepts?: (play: FoundPlay) => boolean) {
    this.#count = count;
    this.#accepts = accepts;
  }

  offer(play: FoundPlay): void {
    if (this.#accepts?.(play) === false) return;
    // Trimming at twice the length keeps a long list from costing a sort for every play.
    if (this.#plays.push(play) >= 2 * this.#count - 1) this.best();
  }

  best(): FoundPlay[] {
    this.#plays.sort(compareFound);
    if (this.#plays.length >= this.#count) {
      this.#plays.length = this.#count;
      this.cutoff = this.#plays.at(-1)!.equity;
    }
    return this.#plays;
  }
}
