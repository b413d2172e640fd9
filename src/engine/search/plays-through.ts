import { type Arc, endsWord, firstLetter, follow, lettersAfter, turn } from '../../lexicon/word-graph.ts';
import type { Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import { EMPTY, type Tile } from './tile-codes.ts';

/** Takes a play: its new tiles lie in `trial` from `first` to `last`, with `EMPTY` where the board has a tile. */
export type OnPlay = (trial: Int8Array, first: number, last: number, kept: number, score: number) => void;

/**
 * Finds the plays that cover any of some marked squares, by Gordon's GADDAG method. Each play is grown from the first
 * marked square that it covers: leftwards, and then rightwards.
 *
 * The score is carried along in three parts: `sum`, the main word's letters; `times`, its multiplier; and `side`, the
 * finished cross-words.
 */
export class PlaysThrough {
  /** The steps taken through the word graph, as a measure of work. */
  steps = 0;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #onPlay: OnPlay;
  readonly #cells: Int32Array;
  readonly #trial: Int8Array;
  #tilesHeld = 0;
  #marked: Uint8Array = new Uint8Array(0);
  #source = 0;
  /** The leftmost tile under trial, and the first letter of its word. */
  #first = 0;
  #start = 0;
  /** The source, or the last of the tiles that follow it directly. */
  #pivot = 0;

  constructor(lanes: Lanes, rack: Rack, onPlay: OnPlay) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.#onPlay = onPlay;
    this.#cells = lanes.graph.cells;
    this.#trial = new Int8Array(lanes.tiles.length).fill(EMPTY);
  }

  /** Finds the plays from `held` along the lane of `source` that cover it, and no `marked` square before it. */
  find(source: number, held: number, marked: Uint8Array): void {
    const lanes = this.#lanes;
    if (lanes.tiles[source] !== EMPTY || (lanes.allowed[source]! & this.#rack.letters[held]!) === 0) return;
    this.#tilesHeld = this.#rack.size[held]!;
    this.#marked = marked;
    this.#source = source;
    const start = lanes.runStart(source);
    if (start < source && (marked[start - 1] === 1 || this.#lettersNext(start - 1, held) === 0)) {
      this.#first = source;
      this.#start = start;
      const arc = lanes.spell(lanes.graph.root, start, source - 1);
      this.#growRight(source, arc, held, lanes.pointsOf(start, source - 1), 1, 0);
    } else {
      this.#pivot = lanes.runEnd(source);
      const arc = lanes.spellBackwards(lanes.graph.innerRoot, source + 1, this.#pivot);
      this.#growLeft(source, arc, held, lanes.pointsOf(source + 1, this.#pivot), 1, 0);
    }
  }

  /** Tries each tile on an empty square, and reads back through any tiles before it. */
  #growLeft(square: number, arc: Arc, part: number, sum: number, times: number, side: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const cells = this.#cells;
    const pivot = this.#pivot;
    const start = lanes.runStart(square);
    const allowedLeft = this.#marked[start - 1] === 0 ? this.#lettersNext(start - 1, part) : 0;
    const allowedRight = this.#lettersNext(pivot + 1, part);
    let letters = lettersAfter(cells, arc) & lanes.allowed[square]! & rack.letters[part]!;
    for (; letters !== 0; letters &= letters - 1) {
      this.steps++;
      const letter = firstLetter(letters);
      const next = lanes.spellBackwards(follow(cells, arc, letter), start, square - 1);
      const turned = allowedRight === 0 ? 0 : turn(cells, next);
      const isWord = endsWord(next) && start < pivot;
      const lettersLeft = allowedLeft === 0 ? 0 : lettersAfter(cells, next) & allowedLeft;
      const lettersRight = lettersAfter(cells, turned) & allowedRight;
      if (!isWord && (lettersLeft | lettersRight) === 0) continue;
      for (let slots = rack.slotsFor(part, letter); slots !== 0; slots &= slots - 1) {
        const kept = part ^ (slots & -slots);
        const held = rack.letters[kept]!;
        if (!isWord && ((lettersLeft | lettersRight) & held) === 0) continue;
        const points = this.#lay(square, rack.tileFrom(slots, letter));
        const newSum = sum + points + lanes.pointsOf(start, square - 1);
        const newTimes = times * lanes.wordTimes[square]!;
        const newSide = side + lanes.crossScore(square, points);
        this.#first = square;
        this.#start = start;
        if (isWord) this.#record(this.#source, pivot, kept, newSum * newTimes + newSide);
        if (lettersRight & held) this.#growRight(pivot + 1, turned, kept, newSum, newTimes, newSide);
        if (lettersLeft & held) this.#growLeft(start - 1, next, kept, newSum, newTimes, newSide);
      }
    }
    this.#trial[square] = EMPTY;
  }

  /** Tries each tile on an empty square, and reads on through any tiles after it. */
  #growRight(square: number, arc: Arc, part: number, sum: number, times: number, side: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const cells = this.#cells;
    const end = lanes.runEnd(square);
    const allowedRight = this.#lettersNext(end + 1, part);
    let letters = lettersAfter(cells, arc) & lanes.allowed[square]! & rack.letters[part]!;
    for (; letters !== 0; letters &= letters - 1) {
      this.steps++;
      const letter = firstLetter(letters);
      const next = lanes.spell(follow(cells, arc, letter), square + 1, end);
      const lettersRight = allowedRight === 0 ? 0 : lettersAfter(cells, next) & allowedRight;
      if (lettersRight === 0 && !endsWord(next)) continue;
      for (let slots = rack.slotsFor(part, letter); slots !== 0; slots &= slots - 1) {
        const kept = part ^ (slots & -slots);
        const goesOn = (lettersRight & rack.letters[kept]!) !== 0;
        if (!goesOn && !endsWord(next)) continue;
        const points = this.#lay(square, rack.tileFrom(slots, letter));
        const newSum = sum + points + lanes.pointsOf(square + 1, end);
        const newTimes = times * lanes.wordTimes[square]!;
        const newSide = side + lanes.crossScore(square, points);
        if (endsWord(next)) this.#record(square, end, kept, newSum * newTimes + newSide);
        if (goesOn) this.#growRight(end + 1, next, kept, newSum, newTimes, newSide);
      }
    }
    this.#trial[square] = EMPTY;
  }

  /** What might go on a square once one more tile is played. If nothing, a slow read of the graph is saved. */
  #lettersNext(square: number, part: number): number {
    return (part & (part - 1)) === 0 ? 0 : this.#lanes.allowed[square]! & this.#rack.letters[part]!;
  }

  /** Lays a tile for trial, and gives its points there. */
  #lay(square: number, tile: Tile): number {
    this.#trial[square] = tile;
    return this.#lanes.codes.values[tile]! * this.#lanes.letterTimes[square]!;
  }

  #record(last: number, end: number, kept: number, wordScores: number): void {
    const lanes = this.#lanes;
    if (this.#first === last && !lanes.ownsLoneTile(last, end - this.#start + 1)) return;
    const score = wordScores + lanes.bonusFor(this.#tilesHeld - this.#rack.size[kept]!);
    this.#onPlay(this.#trial, this.#first, last, kept, score);
  }
}
