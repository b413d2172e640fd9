import type { AnagramTable } from './anagram-table.ts';
import type { Rack } from './rack.ts';
import { Trail } from './trail.ts';

/** A choice is a part of the rack, and the range of `places` that holds its words, once they have been asked for. */
export const CHOICE_CELLS = 3;
const NOT_LISTED = -1;
const MEMO_BITS = 10;

/**
 * The choices of tiles from a rack that may spell a word together with some tiles on the board. Many spans hold the
 * same tiles and have the same number of gaps, so each answer is kept until the next `reset`.
 */
export class Choices {
  /** Lists of choices. Each has the best `plainEquity` first, and ends with a part of 0. */
  readonly lists = new Trail();
  /** Where words are in the anagram table. */
  readonly places = new Trail();
  /** By the number of tiles, the best `plainEquity` and the most points of any choice. */
  readonly topEquity: Int32Array;
  readonly topPoints: Int32Array;
  readonly #rack: Rack;
  readonly #table: AnagramTable;
  readonly #blankLetters: number;
  /** Each different part once, in a row for each size, the best `plainEquity` first. */
  readonly #parts: Int32Array;
  readonly #equities: Int32Array;
  readonly #counts: Int32Array;
  readonly #rowBits: number;
  readonly #distinct: Int32Array;
  /** In threes: a key, the `#round` in which it was asked about, and its list. The newest wins a place. */
  readonly #memo = new Int32Array(3 << MEMO_BITS);
  #round = 0;

  constructor(rack: Rack, capacity: number, table: AnagramTable, blankLetters: number) {
    this.#rack = rack;
    this.#table = table;
    this.#blankLetters = blankLetters;
    this.#rowBits = capacity;
    this.#parts = new Int32Array((capacity + 1) << capacity);
    this.#equities = new Int32Array((capacity + 1) << capacity);
    this.#distinct = new Int32Array(1 << capacity);
    this.#counts = new Int32Array(capacity + 1);
    this.topEquity = new Int32Array(capacity + 1);
    this.topPoints = new Int32Array(capacity + 1);
  }

  /** Starts afresh from what the rack holds now. */
  reset(): void {
    const rack = this.#rack;
    const distinct = this.#distinct;
    this.#round = (this.#round + 16) | 0;
    this.lists.length = this.places.length = 0;
    this.#counts.fill(0);
    this.topPoints.fill(0);
    let count = 1;
    for (let slot = 0; slot < rack.tiles.length; slot++) {
      const equalsBefore = rack.slotsOf[rack.tiles[slot]!]! & ((1 << slot) - 1);
      for (let index = 0, end = count; index < end; index++) {
        if ((distinct[index]! & equalsBefore) !== equalsBefore) continue;
        distinct[count] = distinct[index]! | (1 << slot);
        this.#insert(distinct[count++]!);
      }
    }
  }

  /** Where in `lists` the choices of `size` tiles start that go with board tiles of this anagram key. */
  listFor(key: number, size: number): number {
    const memo = this.#memo;
    const at = 3 * (((key >>> 8) + size) & ((1 << MEMO_BITS) - 1));
    if (memo[at] !== key || memo[at + 1] !== this.#round + size) {
      memo[at] = key;
      memo[at + 1] = this.#round + size;
      memo[at + 2] = this.#addList(key, size);
    }
    return memo[at + 2]!;
  }

  /** Makes sure that a choice's words are in `places`. */
  listWords(choice: number, key: number): void {
    const { lists, places } = this;
    if (lists.at(choice + 1) !== NOT_LISTED) return;
    const part = lists.at(choice);
    lists.set(choice + 1, places.length);
    this.#table.addWords((key + this.#rack.key[part]!) | 0, this.#rack.blanksIn(part), this.#blankLetters, places);
    lists.set(choice + 2, places.length);
  }

  #insert(part: number): void {
    const rack = this.#rack;
    const parts = this.#parts;
    const equities = this.#equities;
    const size = rack.size[part]!;
    const equity = rack.plainEquity(part);
    const first = size << this.#rowBits;
    let place = first + this.#counts[size]!++;
    for (; place > first && equities[place - 1]! < equity; place--) {
      parts[place] = parts[place - 1]!;
      equities[place] = equities[place - 1]!;
    }
    parts[place] = part;
    equities[place] = equity;
    this.topEquity[size] = equities[first]!;
    this.topPoints[size] = Math.max(this.topPoints[size]!, rack.points[part]!);
  }

  #addList(key: number, size: number): number {
    const { lists } = this;
    const rack = this.#rack;
    const list = lists.length;
    const first = size << this.#rowBits;
    for (let place = first, end = first + this.#counts[size]!; place < end; place++) {
      const part = this.#parts[place]!;
      if (!this.#table.maySpell((key + rack.key[part]!) | 0, rack.blanksIn(part))) continue;
      lists.push(part);
      lists.push(NOT_LISTED);
      lists.push(NOT_LISTED);
    }
    lists.push(0);
    return list;
  }
}
