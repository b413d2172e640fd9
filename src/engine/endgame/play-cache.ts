import { AllPlays } from '../search/all-plays.ts';
import type { FoundPlay } from '../search/found-play.ts';
import type { Lane, Lanes } from '../search/lanes.ts';
import type { Rack } from '../search/rack.ts';
import { EMPTY } from '../search/tile-codes.ts';

interface Entry {
  readonly check: number;
  readonly plays: readonly FoundPlay[];
}

/** Bounds memory: past this many plays the cache starts afresh. */
const MAX_PLAYS = 100_000;

/**
 * One player's plays, a lane at a time. A move changes only a few lanes, and a search meets the same lane with the
 * same tiles in hand again and again, so most lanes need no generating.
 */
export class PlayCache {
  readonly #lanes: Lanes;
  readonly #generator: AllPlays;
  readonly #entries = new Map<number, Entry>();
  #playCount = 0;
  /** The plays generated so far, and one more for each lane searched. */
  generated = 0;

  constructor(lanes: Lanes, rack: Rack) {
    this.#lanes = lanes;
    this.#generator = new AllPlays(lanes, rack);
  }

  /** The play with the most equity comes first. */
  inLane(lane: Lane, part: number): readonly FoundPlay[] {
    const { tiles, allowed, crossPoints, crossLength } = this.#lanes;
    let key = Math.imul((lane.first << 12) | part, 0x9e3779b1);
    let check = key;
    for (let square = lane.first; square <= lane.last; square++) {
      const tile = tiles[square]!;
      const state =
        tile === EMPTY
          ? (allowed[square]! + Math.imul((crossPoints[square]! << 5) | crossLength[square]!, 0x2c1b3c6d)) | 0
          : ~tile;
      key = Math.imul(key ^ state, 0x85ebca6b);
      key ^= key >>> 15;
      check = Math.imul((check + state) | 0, 0xc2b2ae35);
      check ^= check >>> 13;
    }
    const known = this.#entries.get(key >> 2);
    if (known?.check === check) return known.plays;

    const plays: FoundPlay[] = [];
    this.#generator.inLane(lane, part, plays);
    let best = 0;
    for (let index = 1; index < plays.length; index++) if (plays[index]!.equity > plays[best]!.equity) best = index;
    if (best > 0) [plays[0], plays[best]] = [plays[best]!, plays[0]!];
    this.generated += plays.length + 1;
    this.#playCount += plays.length + 1;
    if (this.#playCount > MAX_PLAYS) {
      this.#entries.clear();
      this.#playCount = 0;
    }
    this.#entries.set(key >> 2, { check, plays });
    return plays;
  }
}
