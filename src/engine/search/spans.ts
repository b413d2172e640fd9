import { POINT } from '../equity.ts';
import { type AnagramFilter, TILE_KEYS } from './anagram-filter.ts';
import type { Choices } from './choices.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import { Span } from './span.ts';
import { EMPTY, LETTER_BITS } from './tile-codes.ts';

const BANDS = 32;
/** A band is about five points wide. */
export const BAND_BITS = 9;
const NO_WORD = -1;

/** Finds every span that a rack could fill, going by the number of its tiles and the letters that each square allows. */
export class Spans {
  /** The first span of each band of bounds, the lowest band first. That prunes as well as a sort, and costs nothing. */
  readonly bands = new Array<Span | null>(BANDS).fill(null);
  /** By square, the slots of the rack whose tiles may go there. */
  readonly #fittingSlots: Int32Array;
  readonly #lasts = new Array<Span | null>(BANDS).fill(null);
  readonly #pool: Span[] = [];
  #count = 0;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #choices: Choices;
  readonly #filter: AnagramFilter;
  readonly #anywhere: boolean;
  /** By size, as in `Choices`, but of those that spell a word with no tile of the board. */
  readonly #aloneEquity: Int32Array;
  readonly #alonePoints: Int32Array;

  constructor(lanes: Lanes, rack: Rack, choices: Choices, filter: AnagramFilter) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.#choices = choices;
    this.#filter = filter;
    this.#anywhere = lanes.ruleset.placement === 'anywhere';
    this.#fittingSlots = new Int32Array(lanes.tiles.length);
    this.#aloneEquity = new Int32Array(lanes.ruleset.rackSize + 1);
    this.#alonePoints = new Int32Array(lanes.ruleset.rackSize + 1);
  }

  /** Leaves out those that cannot reach `cutoff`. */
  find(cutoff: number): void {
    this.#count = 0;
    for (let band = 0; band < BANDS; band++) this.bands[band] = this.#lasts[band] = null;
    for (let size = 1; size <= this.#rack.tiles.length; size++) this.#rateAlone(size);
    for (const lane of this.#lanes.all) this.#addLane(lane, cutoff);
  }

  #rateAlone(size: number): void {
    const rack = this.#rack;
    const { parts, equities, ends } = this.#choices;
    let points = NO_WORD;
    for (let place = this.#choices.firstOf(size); place < ends[size]!; place++) {
      const part = parts[place]!;
      if (rack.points[part]! <= points || !this.#filter.maySpell(rack.key[part]!, rack.blanksIn(part))) continue;
      if (points === NO_WORD) this.#aloneEquity[size] = equities[place]!;
      points = rack.points[part]!;
    }
    this.#alonePoints[size] = points;
  }

  #addLane({ first, last }: Lane, cutoff: number): void {
    const { tiles, allowed, isAnchor, letterTimes, wordTimes, codes } = this.#lanes;
    const fittingSlots = this.#fittingSlots;
    const rack = this.#rack;
    const anywhere = this.#anywhere;
    const held = rack.tiles.length;
    let anchor = last + held;
    let leadTimes = 1;
    let leadMainTimes = 0;
    for (let start = last; start >= first; start--) {
      const isFree = tiles[start] !== EMPTY || allowed[start] === codes.playable;
      fittingSlots[start] = isFree ? rack.whole : rack.slotsAmong(allowed[start]!);
      if (anywhere || isAnchor[start] === 1 || tiles[start] !== EMPTY) {
        anchor = start;
        leadTimes = 1;
        leadMainTimes = 0;
      } else {
        leadTimes *= wordTimes[start]!;
        leadMainTimes += letterTimes[start]! - 1;
      }
      if (anchor - start < held && fittingSlots[anchor] !== 0 && (anywhere || tiles[start - 1] === EMPTY)) {
        this.#addFrom(start, anchor, leadTimes, leadMainTimes, cutoff);
      }
    }
  }

  /**
   * Adds the spans with one start. They all reach `anchor`, the first square that joins them to the board. Any tile may
   * go on the squares before it, so only their premiums count.
   */
  #addFrom(start: number, anchor: number, leadTimes: number, leadMainTimes: number, cutoff: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const choices = this.#choices;
    const anywhere = this.#anywhere;
    const { tiles, allowed, letterTimes, wordTimes, crossTimes, crossPoints } = lanes;
    const { values } = lanes.codes;
    const fittingSlots = this.#fittingSlots;
    const { size } = rack;
    const held = rack.tiles.length;
    let gaps = anchor - start;
    let lastGap = 0;
    let key = 0;
    let neededSlots = rack.whole;
    let otherNeededSlots = rack.whole;
    let boardPoints = 0;
    let times = leadTimes;
    let crossScores = 0;
    // Each of these counts how many more times a tile's value scores, and then what the best tile would make of it.
    let mainTimes = leadMainTimes;
    let mainTop = leadMainTimes * rack.topPoints[rack.whole]!;
    let sideTimes = 0;
    let sideTop = 0;
    // At the latest, the square after the lane ends this, as no tile fits there.
    for (let end = anchor; ; end++) {
      const tile = tiles[end]!;
      if (tile === EMPTY) {
        if (gaps === held) break;
        const followsFirstTiles = gaps === 0 && end > start && !anywhere;
        const slots = followsFirstTiles ? rack.slotsAmong(allowed[end]! & lanes.following[end]!) : fittingSlots[end]!;
        if (slots === 0) break;
        if (size[slots]! < size[neededSlots]!) {
          otherNeededSlots = neededSlots;
          neededSlots = slots;
        } else if (size[slots]! < size[otherNeededSlots]!) otherNeededSlots = slots;
        const top = rack.topPoints[fittingSlots[end]!]!;
        gaps++;
        lastGap = end;
        const main = letterTimes[end]! - 1;
        const side = letterTimes[end]! * crossTimes[end]!;
        times *= wordTimes[end]!;
        crossScores += crossPoints[end]! * crossTimes[end]!;
        mainTimes += main;
        mainTop += main * top;
        sideTimes += side;
        sideTop += side * top;
      } else {
        key = (key + TILE_KEYS[tile & LETTER_BITS]!) | 0;
        boardPoints += values[tile]!;
      }

      const length = end - start + 1;
      if (gaps === 0 || length < 2 || (!anywhere && tiles[end + 1] !== EMPTY)) continue;
      if (gaps === 1 && !lanes.ownsLoneTile(lastGap, length)) continue;
      const topPoints = gaps === length ? this.#alonePoints[gaps]! : choices.topPoints[gaps]!;
      if (topPoints === NO_WORD) continue;
      const fixedScore = boardPoints * times + crossScores + lanes.bonusFor(gaps);
      const topExtra = mainTop * times + sideTop;
      const topGain = (fixedScore + (times - 1) * topPoints + topExtra) * POINT;
      const bound = topGain + (gaps === length ? this.#aloneEquity[gaps]! : choices.equities[choices.firstOf(gaps)]!);
      if (bound < cutoff) continue;
      const span = this.#add(bound);
      span.start = start;
      span.end = end;
      span.gaps = gaps;
      span.key = key;
      span.neededSlots = neededSlots;
      span.otherNeededSlots = otherNeededSlots;
      span.fixedScore = fixedScore;
      span.times = times;
      span.extraTimes = mainTimes * times + sideTimes;
      span.topExtra = topExtra;
      span.topGain = topGain;
    }
  }

  #add(bound: number): Span {
    if (this.#count === this.#pool.length) this.#pool.push(new Span());
    const span = this.#pool[this.#count++]!;
    const band = Math.max(0, Math.min(BANDS - 1, bound >> BAND_BITS));
    const last = this.#lasts[band];
    if (last) last.next = span;
    else this.bands[band] = span;
    this.#lasts[band] = span;
    span.bound = bound;
    span.next = null;
    return span;
  }
}
