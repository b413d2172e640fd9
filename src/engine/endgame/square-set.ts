import type { Lanes } from '../search/lanes.ts';
import { EMPTY } from '../search/tile-codes.ts';

/** Some squares of the board, each with its twin. */
export class SquareSet {
  /** 1 for each square in the set. */
  readonly has: Uint8Array;
  /** The first `count` of these are the set. */
  readonly squares: Int32Array;
  count = 0;
  readonly #lanes: Lanes;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
    this.has = new Uint8Array(lanes.tiles.length);
    this.squares = new Int32Array(lanes.tiles.length);
  }

  clear(): void {
    while (this.count > 0) this.has[this.squares[--this.count]!] = 0;
  }

  add(square: number): void {
    const twin = this.#lanes.twins[square]!;
    if (twin === 0) return;
    this.has[square] = this.has[twin] = 1;
    this.squares[this.count++] = square;
    this.squares[this.count++] = twin;
  }

  /**
   * Adds the *reach* of a play that is not laid yet: the squares that it fills, and the empty ones at both ends of its
   * words, across and down. Two plays leave each other legal, and their scores the same, unless one puts a tile within
   * the other's reach.
   */
  addReachOf(first: number, last: number): void {
    const lanes = this.#lanes;
    for (let square = first; square <= last; square++) {
      if (lanes.tiles[square] !== EMPTY) continue;
      this.add(square);
      this.add(lanes.runStart(lanes.twins[square]!) - 1);
      this.add(lanes.runEnd(lanes.twins[square]!) + 1);
    }
    this.add(lanes.runStart(first) - 1);
    this.add(lanes.runEnd(last) + 1);
  }
}
