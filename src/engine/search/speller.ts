import { type Arc, endsWord, firstLetter, follow, lettersAfter, turn } from '../../lexicon/word-graph.ts';
import { POINT } from '../equity.ts';
import type { Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import type { Span } from './span.ts';
import { BLANK, EMPTY } from './tile-codes.ts';

/** Whatever keeps the best plays of a search. */
export interface Keeper {
  /** A play with less equity than this is not wanted. */
  readonly cutoff: number;
  /** The word is in `tiles`, from `start` to `end`, only until this returns. */
  offer(tiles: Int8Array, start: number, end: number, score: number, kept: number): void;
}

/** Fills a span with exactly some tiles in every way that the word graph allows, and so decides what is a play. */
export class Speller {
  /** By square, the letters to try. The caller narrows them down to those of the words that it expects. */
  readonly candidates: Int32Array;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #cells: Int32Array;
  /** The span with the tiles under trial laid on it. */
  readonly #trial: Int8Array;
  #keeper!: Keeper;
  #span!: Span;
  /** The square from which the span is spelled: backwards to its start, then on to its end. */
  #pivot = 0;
  #kept = 0;

  constructor(lanes: Lanes, rack: Rack) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.#cells = lanes.graph.cells;
    this.#trial = new Int8Array(lanes.tiles.length);
    this.candidates = new Int32Array(lanes.tiles.length);
  }

  offerPlays(span: Span, part: number, keeper: Keeper): void {
    this.#keeper = keeper;
    this.#span = span;
    this.#pivot = this.#tightestSquare(span);
    this.#kept = this.#rack.whole ^ part;
    this.#spell(this.#pivot, this.#lanes.graph.innerRoot, part, span.fixedScore);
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

  /** Fills this square and all that remain. */
  #spell(square: number, arc: Arc, part: number, score: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const { values } = lanes.codes;
    const times = lanes.letterTimes[square]! * (this.#span.times + lanes.crossTimes[square]!);
    const fitting = lettersAfter(this.#cells, arc) & this.candidates[square]!;
    if (lanes.tiles[square] !== EMPTY) {
      this.#goOn(square, lanes.tiles[square]!, arc, part, score);
      return;
    }
    for (let letters = fitting & rack.realLetters[part]!; letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      this.#goOn(square, letter, arc, rack.without(part, letter), score + values[letter]! * times);
    }
    if (rack.blanksIn(part) === 0) return;
    for (let letters = fitting; letters !== 0; letters &= letters - 1) {
      this.#goOn(square, firstLetter(letters) | BLANK, arc, rack.without(part, BLANK), score + values[BLANK]! * times);
    }
  }

  #goOn(filled: number, tile: number, from: Arc, part: number, score: number): void {
    const { start, end } = this.#span;
    const pivot = this.#pivot;
    const arc = follow(this.#cells, from, tile & ~BLANK);
    this.#trial[filled] = tile;
    if (arc === 0) return;
    if (filled > start && filled <= pivot) this.#spell(filled - 1, arc, part, score);
    else if (filled === start && pivot < end) this.#spell(pivot + 1, turn(this.#cells, arc), part, score);
    else if (filled > pivot && filled < end) this.#spell(filled + 1, arc, part, score);
    else if (endsWord(arc) && score * POINT + this.#rack.worth[this.#kept]! >= this.#keeper.cutoff) {
      this.#keeper.offer(this.#trial, start, end, score, this.#kept);
    }
  }
}
