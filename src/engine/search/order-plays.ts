import type { FoundPlay } from './found-play.ts';

const DIGIT_BITS = 9;
const DIGITS = 1 << DIGIT_BITS;

/** The memory of the sort, which is kept because a typed array is slow to make. */
class Columns {
  readonly starts: Int32Array;
  /** These two are negated, so that the highest comes first. */
  readonly scores: Int32Array;
  readonly equities: Int32Array;
  order: Int32Array;
  #spare: Int32Array;
  readonly #places = new Int32Array(DIGITS + 1);

  constructor(capacity: number) {
    this.starts = new Int32Array(capacity);
    this.scores = new Int32Array(capacity);
    this.equities = new Int32Array(capacity);
    this.order = new Int32Array(capacity);
    this.#spare = new Int32Array(capacity);
  }

  /** A radix sort. It is stable, so of several sorts the last counts most. */
  sortBy(keys: Int32Array, length: number): void {
    let lowest = keys[0]!;
    let highest = lowest;
    for (let index = 1; index < length; index++) {
      lowest = Math.min(lowest, keys[index]!);
      highest = Math.max(highest, keys[index]!);
    }
    for (let shift = 0, rest = highest - lowest; rest > 0; shift += DIGIT_BITS, rest >>>= DIGIT_BITS) {
      this.#sortByDigit(keys, length, lowest, shift);
    }
  }

  areTied(a: number, b: number): boolean {
    return (
      this.equities[a] === this.equities[b] && this.starts[a] === this.starts[b] && this.scores[a] === this.scores[b]
    );
  }

  #sortByDigit(keys: Int32Array, length: number, lowest: number, shift: number): void {
    const { order } = this;
    const sorted = this.#spare;
    const places = this.#places.fill(0);
    for (let index = 0; index < length; index++) places[digitOf(keys[index]! - lowest, shift) + 1]!++;
    for (let digit = 1; digit < DIGITS; digit++) places[digit]! += places[digit - 1]!;
    for (let place = 0; place < length; place++) {
      const index = order[place]!;
      sorted[places[digitOf(keys[index]! - lowest, shift)]!++] = index;
    }
    this.order = sorted;
    this.#spare = order;
  }
}

function digitOf(key: number, shift: number): number {
  return (key >>> shift) & (DIGITS - 1);
}

let columns = new Columns(1);

/**
 * Puts `items`, one for each play, in the order that `compareFound` gives the plays. For the thousands of plays that a
 * position can have, this is several times faster than `sort`.
 */
export function inOrderOf<Item>(plays: readonly FoundPlay[], items: readonly Item[]): Item[] {
  const { length } = plays;
  if (columns.order.length < length) columns = new Columns(2 * length);
  const { starts, scores, equities } = columns;
  for (let index = 0; index < length; index++) {
    const play = plays[index]!;
    starts[index] = play.start;
    scores[index] = 0 - play.score;
    equities[index] = 0 - play.equity;
    columns.order[index] = index;
  }
  for (const keys of [starts, scores, equities]) columns.sortBy(keys, length);
  breakTies(plays, columns);
  const { order } = columns;
  const sorted = new Array<Item>(length);
  for (let place = 0; place < length; place++) sorted[place] = items[order[place]!]!;
  return sorted;
}

/** An insertion sort by word, as few plays differ in nothing else. */
function breakTies(plays: readonly FoundPlay[], sorted: Columns): void {
  const { order } = sorted;
  for (let next = 1; next < plays.length; next++) {
    const index = order[next]!;
    let place = next;
    for (; place > 0; place--) {
      const before = order[place - 1]!;
      if (!sorted.areTied(before, index) || plays[before]!.word < plays[index]!.word) break;
      order[place] = before;
    }
    order[place] = index;
  }
}
