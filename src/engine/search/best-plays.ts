import { POINT } from '../equity.ts';
import { Anagrams } from './anagrams.ts';
import { Choices } from './choices.ts';
import type { Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import type { Span } from './span.ts';
import { BAND_BITS, Spans } from './spans.ts';
import { type Keeper, Speller } from './speller.ts';
import { BLANK, EMPTY, LETTER_BITS } from './tile-codes.ts';
import { Trail } from './trail.ts';

const MEMO_BITS = 7;
const END_OF_LIST = -1;

/**
 * Finds the best few plays without finding the rest. Spans are tried from the most promising down, until none can reach
 * the cutoff. In a span, each choice of tiles that passes a tighter bound is looked up among the anagrams, and the
 * word graph is read only for words that fit there and may score enough. It allocates nothing.
 */
export class BestPlays {
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #anagrams: Anagrams;
  readonly #choices: Choices;
  readonly #spans: Spans;
  readonly #speller: Speller;
  /** By letter, the most that it is worth from a tile or a blank. */
  readonly #topValues: Int32Array;
  /** The words looked up in this search, as places in the anagrams' letters. */
  readonly #words = new Trail();
  /** In threes: a key, the length of its words, and where their list starts. Many spans ask about the same tiles. */
  readonly #memo = new Int32Array(3 << MEMO_BITS);

  constructor(lanes: Lanes, rack: Rack) {
    const { values } = lanes.codes;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#anagrams = Anagrams.of(lanes.graph);
    this.#choices = new Choices(rack, lanes.ruleset.rackSize);
    this.#spans = new Spans(lanes, rack, this.#choices, this.#anagrams.filter);
    this.#speller = new Speller(lanes, rack);
    this.#topValues = values.slice(0, BLANK).map((value) => Math.max(value, values[BLANK]!));
  }

  offerTo(keeper: Keeper): void {
    const { bands } = this.#spans;
    this.#words.length = 0;
    this.#memo.fill(0);
    this.#choices.reset();
    this.#spans.find(keeper.cutoff);
    for (let band = bands.length - 1; band >= 0; band--) {
      for (let span = bands[band]; span; span = span.next) if (span.bound >= keeper.cutoff) this.#trySpan(span, keeper);
      if (band << BAND_BITS <= keeper.cutoff) return;
    }
  }

  #trySpan(span: Span, keeper: Keeper): void {
    const rack = this.#rack;
    const { points, topPoints, key: keys, worth, whole } = rack;
    const { parts, equities, ends } = this.#choices;
    const { fixedScore, times, extraTimes, topExtra, topGain, neededSlots, otherNeededSlots } = span;
    const { filter, letters } = this.#anagrams;
    if (span.end - span.start + 1 >= letters.length) return;
    let { cutoff } = keeper;
    for (let place = this.#choices.firstOf(span.gaps), end = ends[span.gaps]!; place < end; place++) {
      if (topGain + equities[place]! < cutoff) return;
      const part = parts[place]!;
      if ((part & neededSlots) === 0 || (part & otherNeededSlots) === 0) continue;
      const needed = cutoff - worth[whole ^ part]!;
      const extra = Math.min(topExtra, extraTimes * topPoints[part]!);
      if ((fixedScore + times * points[part]! + extra) * POINT < needed) continue;
      const key = (span.key + keys[part]!) | 0;
      if (!filter.maySpell(key, rack.blanksIn(part))) continue;
      if (!this.#markWords(span, this.#wordsOf(span, key, part), needed)) continue;
      this.#speller.offerPlays(span, part, keeper);
      cutoff = keeper.cutoff;
    }
  }

  /** Where in `#words` the list starts of the words that a part spells with a span's tiles. */
  #wordsOf({ start, end }: Span, key: number, part: number): number {
    const memo = this.#memo;
    const length = end - start + 1;
    const at = 3 * (key & ((1 << MEMO_BITS) - 1));
    if (memo[at] !== key || memo[at + 1] !== length) {
      memo[at] = key;
      memo[at + 1] = length;
      memo[at + 2] = this.#words.length;
      this.#anagrams.addWords(key, length, this.#rack.blanksIn(part), this.#lanes.codes.playable, this.#words);
      this.#words.push(END_OF_LIST);
    }
    return memo[at + 2]!;
  }

  /** Whether any word of a list fits and may score `needed` hundredths. Their letters become the speller's candidates. */
  #markWords(span: Span, list: number, needed: number): boolean {
    const { start, end } = span;
    const words = this.#words;
    const { candidates } = this.#speller;
    const letters = this.#anagrams.letters[end - start + 1]!;
    let isAny = false;
    for (let index = list; words.at(index) !== END_OF_LIST; index++) {
      const offset = words.at(index) - start;
      if (!this.#mayScore(span, letters, offset, needed)) continue;
      for (let square = start; square <= end; square++) {
        candidates[square] = (isAny ? candidates[square]! : 0) | (1 << letters[offset + square]!);
      }
      isAny = true;
    }
    return isAny;
  }

  /** Whether a word fits a span, and scores enough there if none of its letters is a blank. */
  #mayScore({ start, end, times, fixedScore }: Span, letters: Uint8Array, offset: number, needed: number): boolean {
    const { tiles, allowed, letterTimes, crossTimes } = this.#lanes;
    let score = fixedScore;
    for (let square = start; square <= end; square++) {
      const letter = letters[offset + square]!;
      const tile = tiles[square]!;
      if (tile !== EMPTY) {
        if ((tile & LETTER_BITS) !== letter) return false;
      } else if ((allowed[square]! & (1 << letter)) === 0) return false;
      else score += this.#topValues[letter]! * letterTimes[square]! * (times + crossTimes[square]!);
    }
    return score * POINT >= needed;
  }
}
