import { AllPlays } from '../search/all-plays.ts';
import type { FoundPlay } from '../search/found-play.ts';
import type { Lane, Lanes } from '../search/lanes.ts';
import type { Rack } from '../search/rack.ts';
import { EMPTY } from '../search/tile-codes.ts';

const SLOT_BITS = 14;

/**
 * One player's plays. A move changes only a few lanes, and a search meets the same lane with the same tiles in hand
 * again and again, so the best play of each is kept in a table of fixed size, where the newest entry wins a slot.
 */
export class PlayCache {
  /** The plays generated so far, and one more for each lane searched. */
  generated = 0;
  readonly #lanes: Lanes;
  readonly #generator: AllPlays;
  readonly #checks = new Int32Array(1 << SLOT_BITS);
  readonly #bestPlays = new Array<FoundPlay | null | undefined>(1 << SLOT_BITS);

  constructor(lanes: Lanes, rack: Rack) {
    this.#lanes = lanes;
    this.#generator = new AllPlays(lanes, rack);
  }

  all(part: number): FoundPlay[] {
    const plays: FoundPlay[] = [];
    for (const lane of this.#lanes.all) this.#generator.inLane(lane, part, plays);
    this.generated += plays.length + this.#lanes.all.length;
    return plays;
  }

  /** The play with the most equity. */
  best(part: number): FoundPlay | null {
    let best: FoundPlay | null = null;
    for (const lane of this.#lanes.all) best = better(best, this.#bestInLane(lane, part));
    return best;
  }

  #bestInLane(lane: Lane, part: number): FoundPlay | null {
    // Two independent hashes of all that the lane's plays depend on.
    let key = Math.imul((lane.first << 12) | part, 0x9e3779b1);
    let check = key;
    for (let square = lane.first; square <= lane.last; square++) {
      const state = this.#stateOf(square);
      key = Math.imul(key ^ state, 0x85ebca6b);
      key ^= key >>> 15;
      check = Math.imul((check + state) | 0, 0xc2b2ae35);
      check ^= check >>> 13;
    }
    const slot = key >>> (32 - SLOT_BITS);
    const known = this.#bestPlays[slot];
    if (known !== undefined && this.#checks[slot] === check) return known;

    const plays: FoundPlay[] = [];
    this.#generator.inLane(lane, part, plays);
    this.generated += plays.length + 1;
    this.#checks[slot] = check;
    this.#bestPlays[slot] = plays.reduce(better, null);
    return this.#bestPlays[slot];
  }

  #stateOf(square: number): number {
    const { tiles, allowed, crossPoints, crossLength } = this.#lanes;
    if (tiles[square] !== EMPTY) return ~tiles[square]!;
    return (allowed[square]! + Math.imul((crossPoints[square]! << 5) | crossLength[square]!, 0x2c1b3c6d)) | 0;
  }
}

function better(best: FoundPlay | null, play: FoundPlay | null): FoundPlay | null {
  return play && (!best || play.equity > best.equity) ? play : best;
}
