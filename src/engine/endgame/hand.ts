import { Rack } from '../search/rack.ts';
import type { SearchState, Side } from '../search/search-state.ts';
import { scatter } from './keys.ts';

/**
 * One side's rack once nothing is left to draw. Equal tiles go from the lowest slot up, so each choice of tiles has one part
 * that stands for it: the one with the highest slots. A play then fits a rack if its part lies within the one held.
 */
export class Hand {
  readonly rack: Rack;
  /** Equal for equal tiles, on any rack. */
  readonly keys: Int32Array;
  /** Numbers the different choices of tiles, so that the number of two together is the sum of theirs. */
  readonly #numberOf: Int32Array;
  readonly #partOf: Int32Array;
  readonly #state: SearchState;
  readonly #side: Side;

  constructor(state: SearchState, side: Side) {
    const { codes, ruleset } = state.lanes;
    this.rack = new Rack(codes, ruleset.rackSize);
    this.keys = new Int32Array(1 << ruleset.rackSize);
    this.#numberOf = new Int32Array(1 << ruleset.rackSize);
    this.#partOf = new Int32Array(1 << ruleset.rackSize);
    this.#state = state;
    this.#side = side;
  }

  get held(): number {
    return this.#state.held[this.#side]!;
  }

  get points(): number {
    return this.rack.points[this.held]!;
  }

  /** Takes the rack from a state that has just been loaded. */
  load(): void {
    const { rack, keys } = this;
    const numberOf = this.#numberOf;
    rack.load(this.#state.lanes.codes.rackOf(this.#state.slots[this.#side], this.held));
    let choices = 1;
    for (let slot = 0; slot < rack.tiles.length; slot++) {
      const tile = rack.tiles[slot]!;
      const equals = rack.slotsOf[tile]!;
      const bit = 1 << slot;
      const isFirst = (equals & -equals) === bit;
      const step = isFirst ? choices : numberOf[equals & -equals]!;
      if (isFirst) choices *= rack.size[equals]! + 1;
      for (let rest = 0; rest < bit; rest++) {
        numberOf[bit | rest] = numberOf[rest]! + step;
        keys[bit | rest] = keys[rest]! + scatter(~tile);
      }
    }
    for (let part = 0; part <= rack.whole; part++) this.#partOf[numberOf[part]!] = part;
  }

  /** The tiles of `part` that are not in `taken`. */
  minus(part: number, taken: number): number {
    return this.#partOf[this.#numberOf[part]! - this.#numberOf[taken]!]!;
  }
}
