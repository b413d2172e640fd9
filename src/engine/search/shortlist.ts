import { POINT } from '../equity.ts';
import { compareFound, type FoundPlay, NO_CUTOFF } from './found-play.ts';
import type { Rack } from './rack.ts';
import type { Keeper } from './speller.ts';
import type { TileCodes } from './tile-codes.ts';

/** Keeps the best `count` of the plays that it is offered and that `accepts` lets through. */
export class Shortlist implements Keeper {
  cutoff = NO_CUTOFF;
  readonly #codes: TileCodes;
  readonly #rack: Rack;
  readonly #count: number;
  readonly #accepts: ((play: FoundPlay) => boolean) | undefined;
  readonly #plays: FoundPlay[] = [];

  constructor(codes: TileCodes, rack: Rack, count: number, accepts?: (play: FoundPlay) => boolean) {
    this.#codes = codes;
    this.#rack = rack;
    this.#count = count;
    this.#accepts = accepts;
  }

  offer(tiles: Int8Array, start: number, end: number, score: number, kept: number): void {
    const word = this.#codes.spell(tiles, start, end);
    const play = { start, word, score, kept, equity: score * POINT + this.#rack.worth[kept]! };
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
