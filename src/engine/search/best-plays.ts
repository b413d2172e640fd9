import { type Arc, endsWord, firstLetter, follow, lettersAfter, turn } from '../../lexicon/word-graph.ts';
import type { AnagramFilter } from './anagram-filter.ts';
import { POINT } from './found-play.ts';
import type { Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import type { Shortlist } from './shortlist.ts';
import { findSpans, type Span } from './spans.ts';
import { BLANK, EMPTY, LETTER_BITS } from './tile-codes.ts';

/**
 * Finds the best few plays without finding the rest. Spans are tried from the most promising down, until none can reach
 * the shortlist. In a span, a choice of tiles must pass a tighter bound and the anagram filter before the word graph
 * is read at all, and very few do.
 */
export class BestPlays {
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #filter: AnagramFilter;
  readonly #cells: Int32Array;
  /** The board with the tiles under trial laid on it. */
  readonly #trial: Int8Array;
  #shortlist!: Shortlist;
  #span!: Span;
  /** The square from which the span is spelled: backwards to its start, then on to its end. */
  #pivot = 0;
  #kept = 0;
  /** The letters that a blank in the part under trial may stand for. */
  #blankLetters = 0;

  constructor(lanes: Lanes, rack: Rack, filter: AnagramFilter) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.#filter = filter;
    this.#cells = lanes.graph.cells;
    this.#trial = new Int8Array(lanes.tiles.length);
  }

  fill(shortlist: Shortlist): void {
    this.#shortlist = shortlist;
    this.#trial.set(this.#lanes.tiles);
    for (const band of inBands(findSpans(this.#lanes, this.#rack, this.#filter))) {
      for (const span of band) if (span.bound >= shortlist.cutoff) this.#trySpan(span);
    }
  }

  #trySpan(span: Span): void {
    const rack = this.#rack;
    for (const part of span.parts) {
      if (span.topGain + rack.plainEquity(part) < this.#shortlist.cutoff) return;
      const extra = Math.min(span.topExtra, span.extraTimes * rack.topPoints[part]!);
      const topScore = span.fixedScore + span.times * rack.points[part]! + extra;
      if (topScore * POINT + rack.worth[rack.whole ^ part]! < this.#shortlist.cutoff) continue;
      const key = (span.key + rack.key[part]!) | 0;
      if (this.#filter.maySpell(key, rack.blanksIn(part))) this.#tryPart(span, part, key);
    }
  }

  #tryPart(span: Span, part: number, key: number): void {
    const { tiles, allowed, codes, graph } = this.#lanes;
    const rack = this.#rack;
    const blanks = rack.blanksIn(part);
    this.#blankLetters = blanks === 0 ? 0 : this.#filter.lettersForBlank(key, blanks, codes.playable);
    const letters = rack.realLetters[part]! | this.#blankLetters;
    for (let square = span.start; square <= span.end; square++) {
      if (tiles[square] === EMPTY && (allowed[square]! & letters) === 0) return;
    }
    if (blanks > 0 && this.#blankLetters === 0) return;
    this.#span = span;
    this.#pivot = this.#tightestSquare(span);
    this.#kept = rack.whole ^ part;
    this.#spell(this.#pivot, graph.innerRoot, part, span.fixedScore);
  }

  /** Starting at a tile, or failing that at an anchor, rules out the most words soonest. */
  #tightestSquare({ start, end }: Span): number {
    const { tiles, isAnchor } = this.#lanes;
    let anchor = start;
    for (let square = end; square >= start; square--) {
      if (tiles[square] !== EMPTY) return square;
      if (isAnchor[square] === 1) anchor = square;
    }
    return anchor;
  }

  /** Fills this square and all that remain, with exactly the tiles of `part`. */
  #spell(square: number, arc: Arc, part: number, score: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const cells = this.#cells;
    if (lanes.tiles[square] !== EMPTY) {
      this.#goOn(square, follow(cells, arc, lanes.tiles[square]! & LETTER_BITS), part, score);
      return;
    }
    const { values } = lanes.codes;
    const times = lanes.letterTimes[square]! * (this.#span.times + lanes.crossTimes[square]!);
    const fitting = lettersAfter(cells, arc) & lanes.allowed[square]!;
    for (let letters = fitting & rack.realLetters[part]!; letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      this.#trial[square] = letter;
      this.#goOn(square, follow(cells, arc, letter), rack.without(part, letter), score + values[letter]! * times);
    }
    if (rack.blanksIn(part) === 0) return;
    for (let letters = fitting & this.#blankLetters; letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      this.#trial[square] = letter | BLANK;
      this.#goOn(square, follow(cells, arc, letter), rack.without(part, BLANK), score + values[BLANK]! * times);
    }
  }

  #goOn(filled: number, arc: Arc, part: number, score: number): void {
    const { start, end } = this.#span;
    const pivot = this.#pivot;
    if (arc === 0) return;
    if (filled > start && filled <= pivot) this.#spell(filled - 1, arc, part, score);
    else if (filled === start && pivot < end) this.#spell(pivot + 1, turn(this.#cells, arc), part, score);
    else if (filled > pivot && filled < end) this.#spell(filled + 1, arc, part, score);
    else if (endsWord(arc)) this.#record(score);
  }

  #record(score: number): void {
    const { start, end } = this.#span;
    const equity = score * POINT + this.#rack.worth[this.#kept]!;
    if (equity < this.#shortlist.cutoff) return;
    const word = this.#lanes.codes.spell(this.#trial, start, end);
    this.#shortlist.offer({ start, word, score, kept: this.#kept, equity });
  }
}

const BANDS = 32;

/** Orders spans roughly, the highest bounds first. That prunes as well as a sort, in a fraction of the time. */
function inBands(spans: readonly Span[]): Span[][] {
  const bands: Span[][] = [];
  while (bands.length < BANDS) bands.push([]);
  for (const span of spans) {
    const level = Math.max(0, Math.min(BANDS - 1, span.bound >> 9));
    bands[BANDS - 1 - level]!.push(span);
  }
  return bands;
}
