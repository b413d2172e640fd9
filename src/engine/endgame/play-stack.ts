import { EMPTY } from '../search/tile-codes.ts';
import { tileKey } from './keys.ts';

/** A play is its place in the `PlayStack`, and a list is a run of places. */
export type Play = number;
export const PASS: Play = -1;

const FIRST = 0;
const LAST = 1;
const SCORE = 2;
const NEEDS = 3;
const KEY = 4;
const TILES = 5;
const CEILING = 6;
const GUESS = 7;
const IN_ORDER = 8;
const NEXT_ALIKE = 9;
const SIZE = 10;

/** The lists of plays along one line of a search, end to end. The arrays are replaced when they fill up. */
export class PlayStack {
  tiles = new Int8Array(4096 * 4);
  end = 0;
  tilesEnd = 0;
  #cells = new Int32Array(4096 * SIZE);

  /** The first square on which it puts a tile. */
  first(play: Play): number {
    return this.#cells[play * SIZE + FIRST]!;
  }

  last(play: Play): number {
    return this.#cells[play * SIZE + LAST]!;
  }

  score(play: Play): number {
    return this.#cells[play * SIZE + SCORE]!;
  }

  /** The part of the rack that it takes. */
  needs(play: Play): number {
    return this.#cells[play * SIZE + NEEDS]!;
  }

  /** The same for the same tiles on the same squares, in any list. */
  key(play: Play): number {
    return this.#cells[play * SIZE + KEY]!;
  }

  /** Where `tiles` has its tiles from the first square to the last, with `EMPTY` for those of the board. */
  tilesAt(play: Play): number {
    return this.#cells[play * SIZE + TILES]!;
  }

  /** What it is worth at most. This and the guess are set by an `Appraiser`. */
  ceiling(play: Play): number {
    return this.#cells[play * SIZE + CEILING]!;
  }

  guess(play: Play): number {
    return this.#cells[play * SIZE + GUESS]!;
  }

  setCeiling(play: Play, value: number): void {
    this.#cells[play * SIZE + CEILING] = value;
  }

  setGuess(play: Play, value: number): void {
    this.#cells[play * SIZE + GUESS] = value;
  }

  /** The play to try at a place of its list. Plays themselves never move. */
  inOrder(place: number): Play {
    return this.#cells[place * SIZE + IN_ORDER]!;
  }

  setInOrder(place: number, play: Play): void {
    this.#cells[place * SIZE + IN_ORDER] = play;
  }

  swapInOrder(a: number, b: number): void {
    const play = this.inOrder(a);
    this.setInOrder(a, this.inOrder(b));
    this.setInOrder(b, play);
  }

  /** Adds the play that `trial` shows between two squares. */
  push(trial: Int8Array, twins: Int32Array, first: number, last: number, score: number, needs: number): void {
    this.#reserve(1);
    if (this.tilesEnd + last - first >= this.tiles.length) {
      const tiles = new Int8Array(2 * this.tiles.length);
      tiles.set(this.tiles);
      this.tiles = tiles;
    }
    const { tiles } = this;
    const cells = this.#cells;
    const end = this.end++ * SIZE;
    let key = 0;
    cells[end + TILES] = this.tilesEnd;
    for (let square = first; square <= last; square++) {
      const tile = trial[square]!;
      tiles[this.tilesEnd++] = tile;
      if (tile !== EMPTY) key ^= tileKey(Math.min(square, twins[square]!), tile);
    }
    cells[end + FIRST] = first;
    cells[end + LAST] = last;
    cells[end + SCORE] = score;
    cells[end + NEEDS] = needs;
    cells[end + KEY] = key;
  }

  /** Adds again those plays of a list that need only the tiles `held`, and cover no square that is `touched`. */
  pushSurvivors(from: Play, to: Play, held: number, touched: Uint8Array): void {
    this.#reserve(to - from);
    for (let play = from; play < to; play++) if ((this.needs(play) & ~held) === 0) this.#pushUntouched(play, touched);
  }

  /** Chains the plays of a list that need the same tiles, and sets `heads`, by part, to the start of each chain. */
  group(from: Play, to: Play, heads: Int32Array): void {
    heads.fill(PASS);
    for (let play = to - 1; play >= from; play--) {
      this.#cells[play * SIZE + NEXT_ALIKE] = heads[this.needs(play)]!;
      heads[this.needs(play)] = play;
    }
  }

  /** As `pushSurvivors`, for a list of `count` that is grouped. It never looks at plays that need other tiles. */
  pushGroupedSurvivors(heads: Int32Array, count: number, held: number, touched: Uint8Array): void {
    this.#reserve(count);
    for (let part = held; part !== 0; part = (part - 1) & held) {
      for (let play = heads[part]!; play !== PASS; play = this.#cells[play * SIZE + NEXT_ALIKE]!) {
        this.#pushUntouched(play, touched);
      }
    }
  }

  #pushUntouched(play: Play, touched: Uint8Array): void {
    const cells = this.#cells;
    const last = this.last(play);
    for (let square = this.first(play); square <= last; square++) if (touched[square] === 1) return;
    const end = this.end++ * SIZE;
    for (let field = 0; field <= TILES; field++) cells[end + field] = cells[play * SIZE + field]!;
  }

  #reserve(count: number): void {
    if ((this.end + count) * SIZE <= this.#cells.length) return;
    const cells = new Int32Array(2 * (this.end + count) * SIZE);
    cells.set(this.#cells);
    this.#cells = cells;
  }
}
