import { AnagramTable } from './anagram-table.ts';
import { CHOICE_CELLS, Choices } from './choices.ts';
import { POINT } from './found-play.ts';
import type { Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import { BAND_BITS, type Span, Spans } from './spans.ts';
import { type Keeper, Speller } from './speller.ts';
import { BLANK, EMPTY, LETTER_BITS } from './tile-codes.ts';

/**
 * Finds the best few plays without finding the rest. Spans are tried from the most promising down, until none can reach
 * the cutoff. In a span, each choice of tiles that passes a tighter bound is looked up in the anagram table, and the
 * word graph is read only for words that fit there and may score enough. It allocates nothing.
 */
export class BestPlays {
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #table: AnagramTable;
  readonly #choices: Choices;
  readonly #spans: Spans;
  readonly #speller: Speller;
  /** By letter, the most that it is worth from a tile or a blank. */
  readonly #topValues: Int32Array;

  constructor(lanes: Lanes, rack: Rack) {
    const { values, playable } = lanes.codes;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#table = AnagramTable.of(lanes.graph);
    this.#choices = new Choices(rack, lanes.ruleset.rackSize, this.#table, playable);
    this.#spans = new Spans(lanes, rack, this.#choices);
    this.#speller = new Speller(lanes, rack);
    this.#topValues = values.slice(0, BLANK).map((value) => Math.max(value, values[BLANK]!));
  }

  offerTo(keeper: Keeper): void {
    const { bands } = this.#spans;
    this.#choices.reset();
    this.#spans.find(keeper.cutoff);
    for (let band = bands.length - 1; band >= 0; band--) {
      for (let span = bands[band]; span; span = span.next) if (span.bound >= keeper.cutoff) this.#trySpan(span, keeper);
      if (band << BAND_BITS <= keeper.cutoff) return;
    }
  }

  #trySpan(span: Span, keeper: Keeper): void {
    const rack = this.#rack;
    const { lists } = this.#choices;
    for (let choice = this.#choices.listFor(span.key, span.gaps); ; choice += CHOICE_CELLS) {
      const part = lists.at(choice);
      if (part === 0 || span.topGain + rack.plainEquity(part) < keeper.cutoff) return;
      const needed = keeper.cutoff - rack.worth[rack.whole ^ part]!;
      const extra = Math.min(span.topExtra, span.extraTimes * rack.topPoints[part]!);
      if ((span.fixedScore + span.times * rack.points[part]! + extra) * POINT < needed) continue;
      if (this.#markWords(span, choice, needed)) this.#speller.offerPlays(span, part, keeper);
    }
  }

  /** Whether any word of a choice fits and may score `needed` hundredths. Their letters become the speller's candidates. */
  #markWords(span: Span, choice: number, needed: number): boolean {
    const { start, end } = span;
    const { lists, places } = this.#choices;
    const { candidates } = this.#speller;
    const { letters } = this.#table;
    let isAny = false;
    this.#choices.listWords(choice, span.key);
    for (let index = lists.at(choice + 1), last = lists.at(choice + 2); index < last; index++) {
      const offset = places.at(index) - start;
      if (!this.#mayScore(span, offset, needed)) continue;
      for (let square = start; square <= end; square++) {
        candidates[square] = (isAny ? candidates[square]! : 0) | (1 << letters[offset + square]!);
      }
      isAny = true;
    }
    return isAny;
  }

  /** Whether a word fits a span, and scores enough there if none of its letters is a blank. */
  #mayScore({ start, end, times, fixedScore }: Span, offset: number, needed: number): boolean {
    const { tiles, allowed, letterTimes, crossTimes } = this.#lanes;
    const { letters } = this.#table;
    let score = fixedScore;
    for (let square = start; square <= end; square++) {
      const letter = letters[offset + square]!;
      const tile = tiles[square]!;
      if (tile !== EMPTY) {
        if ((tile & LETTER_BITS) !== letter) return false;
      } else if ((allowed[square]! & (1 << letter)) === 0) return false;
      else score += this.#topValues[letter & LETTER_BITS]! * letterTimes[square]! * (times + crossTimes[square]!);
    }
    return score * POINT >= needed;
  }
}
