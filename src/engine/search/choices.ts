import type { Rack } from './rack.ts';

/** The different choices of tiles to play from a rack, in a row for each number of tiles, the best `plainEquity` first. */
export class Choices {
  /** Row `size` runs from `firstOf(size)` up to `ends[size]`. */
  readonly parts: Int32Array;
  readonly equities: Int32Array;
  readonly ends: Int32Array;
  /** By size, the most points of any choice. */
  readonly topPoints: Int32Array;
  readonly #rack: Rack;
  readonly #rowBits: number;
  readonly #unsorted: Int32Array;

  constructor(rack: Rack, capacity: number) {
    this.#rack = rack;
    this.#rowBits = capacity;
    this.parts = new Int32Array((capacity + 1) << capacity);
    this.equities = new Int32Array((capacity + 1) << capacity);
    this.ends = new Int32Array(capacity + 1);
    this.topPoints = new Int32Array(capacity + 1);
    this.#unsorted = new Int32Array(1 << capacity);
  }

  firstOf(size: number): number {
    return size << this.#rowBits;
  }

  /** Starts afresh from what the rack holds now. */
  reset(): void {
    const { tiles, slotsOf } = this.#rack;
    const unsorted = this.#unsorted;
    for (let size = 0; size <= tiles.length; size++) {
      this.ends[size] = this.firstOf(size);
      this.topPoints[size] = 0;
    }
    let count = 1;
    for (let slot = 0; slot < tiles.length; slot++) {
      const equalsBefore = slotsOf[tiles[slot]!]! & ((1 << slot) - 1);
      for (let index = 0, end = count; index < end; index++) {
        if ((unsorted[index]! & equalsBefore) !== equalsBefore) continue;
        unsorted[count] = unsorted[index]! | (1 << slot);
        this.#insert(unsorted[count++]!);
      }
    }
  }

  #insert(part: number): void {
    const { parts, equities } = this;
    const rack = this.#rack;
    const size = rack.size[part]!;
    const equity = rack.plainEquity(part);
    let place = this.ends[size]!++;
    for (const first = this.firstOf(size); place > first && equities[place - 1]! < equity; place--) {
      parts[place] = parts[place - 1]!;
      equities[place] = equities[place - 1]!;
    }
    parts[place] = part;
    equities[place] = equity;
    this.topPoints[size] = Math.max(this.topPoints[size]!, rack.points[part]!);
  }
}
