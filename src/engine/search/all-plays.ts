import { POINT } from '../equity.ts';
import type { FoundPlay } from './found-play.ts';
import type { Lanes } from './lanes.ts';
import { PlaysThrough } from './plays-through.ts';
import type { Rack } from './rack.ts';
import { EMPTY } from './tile-codes.ts';

/** Finds every play that touches the tiles on a board: those that cover an *anchor*, an empty square beside a tile. */
export class AllPlays {
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #finder: PlaysThrough;
  /** Where a word is put together from the board's tiles and the new ones. */
  readonly #word: Int8Array;
  #found: FoundPlay[] = [];

  constructor(lanes: Lanes, rack: Rack) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.#finder = new PlaysThrough(lanes, rack, this.#add.bind(this));
    this.#word = new Int8Array(lanes.tiles.length);
  }

  onBoard(): FoundPlay[] {
    const { all, isAnchor } = this.#lanes;
    this.#found = [];
    for (const { first, last } of all) {
      for (let square = first; square <= last; square++) {
        if (isAnchor[square] === 1) this.#finder.find(square, this.#rack.whole, isAnchor);
      }
    }
    return this.#found;
  }

  #add(trial: Int8Array, first: number, last: number, kept: number, score: number): void {
    const lanes = this.#lanes;
    const start = lanes.runStart(first);
    const end = lanes.runEnd(last);
    for (let square = start; square <= end; square++) {
      this.#word[square] = lanes.tiles[square] === EMPTY ? trial[square]! : lanes.tiles[square]!;
    }
    const word = lanes.codes.spell(this.#word, start, end);
    this.#found.push({ start, word, score, kept, equity: score * POINT + this.#rack.worth[kept]! });
  }
}
