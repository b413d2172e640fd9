import { refusalError } from '../../core/refusal.ts';
import { countBits, firstLetter } from '../../lexicon/word-graph.ts';
import { POINT } from '../equity.ts';
import { TILE_KEYS } from './anagram-filter.ts';
import { BLANK, type Tile, type TileCodes } from './tile-codes.ts';

/** The tables of a rack double with each tile. */
const MAX_RACK_SIZE = 12;

/**
 * A rack, with what the searches ask about each part of it worked out beforehand. A *part* is a mask over the rack's
 * slots, so a rack of seven has 128, and the tables are indexed by them.
 *
 * Equal tiles are played from the lowest slot up. That way no two parts in a search hold the same tiles.
 */
export class Rack {
  tiles: readonly Tile[] = [];
  /** The part that is the whole rack. */
  whole = 0;
  /** The slots that hold each letter, or `BLANK`. */
  readonly slotsOf = new Int32Array(BLANK + 1);
  /** The letters that a part can put down: all of them, if it has a blank. */
  readonly letters: Int32Array;
  /** The same, leaving out blanks. */
  readonly realLetters: Int32Array;
  readonly size: Uint8Array;
  /** The sum of the tiles' values. */
  readonly points: Int32Array;
  readonly topPoints: Int32Array;
  /** For looking up anagrams. */
  readonly key: Int32Array;
  /** What keeping a part is worth, in hundredths of a point. Whoever loads the rack fills this in. */
  readonly worth: Int32Array;
  readonly #codes: TileCodes;
  /** An array of each length, so that loading allocates nothing. */
  readonly #tilesByLength: Tile[][];

  constructor(codes: TileCodes, capacity: number) {
    if (capacity > MAX_RACK_SIZE) throw refusalError('rack-too-large', { max: MAX_RACK_SIZE });
    this.#codes = codes;
    this.#tilesByLength = Array.from({ length: capacity + 1 }, (_, length) => Array.from({ length }, () => 0));
    this.letters = new Int32Array(1 << capacity);
    this.realLetters = new Int32Array(1 << capacity);
    this.size = new Uint8Array(1 << capacity).map((_, part) => countBits(part));
    this.points = new Int32Array(1 << capacity);
    this.topPoints = new Int32Array(1 << capacity);
    this.key = new Int32Array(1 << capacity);
    this.worth = new Int32Array(1 << capacity);
  }

  /** Slot `n` holds `characters[n]`. */
  load(characters: ArrayLike<string>): void {
    const { letters, realLetters, points, topPoints, key } = this;
    const { values, playable } = this.#codes;
    const tiles = this.#tilesByLength[characters.length]!;
    this.tiles = tiles;
    this.whole = (1 << tiles.length) - 1;
    this.slotsOf.fill(0);
    this.worth.fill(0);
    for (let slot = 0; slot < tiles.length; slot++) {
      const tile = this.#codes.tileOf(characters[slot]!);
      const bit = 1 << slot;
      const value = values[tile]!;
      const tileKey = TILE_KEYS[tile]!;
      const realLetter = tile === BLANK ? 0 : 1 << tile;
      const anyLetter = tile === BLANK ? playable : realLetter;
      tiles[slot] = tile;
      this.slotsOf[tile]! |= bit;
      for (let rest = 0; rest < bit; rest++) {
        letters[bit | rest] = letters[rest]! | anyLetter;
        realLetters[bit | rest] = realLetters[rest]! | realLetter;
        points[bit | rest] = points[rest]! + value;
        topPoints[bit | rest] = Math.max(topPoints[rest]!, value);
        key[bit | rest] = key[rest]! + tileKey;
      }
    }
  }

  /** The slots of a part from which a letter can be played: at most one real tile and one blank. */
  slotsFor(part: number, letter: number): number {
    const real = part & this.slotsOf[letter]!;
    const blanks = part & this.slotsOf[BLANK]!;
    return (real & -real) | (blanks & -blanks);
  }

  /** The tile that lands on the board when the lowest of `slots` is played as a letter. */
  tileFrom(slots: number, letter: number): Tile {
    return (slots & -slots & this.slotsOf[BLANK]!) === 0 ? letter : letter | BLANK;
  }

  without(part: number, tile: Tile): number {
    const slots = part & this.slotsOf[tile]!;
    return part ^ (slots & -slots);
  }

  /** The equity of playing a part on plain squares, with no other tile in its word. */
  plainEquity(part: number): number {
    return this.points[part]! * POINT + this.worth[this.whole ^ part]!;
  }

  blanksIn(part: number): number {
    return this.size[part & this.slotsOf[BLANK]!]!;
  }

  /** The slots whose tiles can go on a square that allows these letters. */
  slotsAmong(allowed: number): number {
    let slots = (allowed & this.letters[this.whole]!) === 0 ? 0 : this.slotsOf[BLANK]!;
    for (let letters = allowed & this.realLetters[this.whole]!; letters !== 0; letters &= letters - 1) {
      slots |= this.slotsOf[firstLetter(letters)]!;
    }
    return slots;
  }
}
