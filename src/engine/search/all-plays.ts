import { type Arc, endsWord, firstLetter, follow, lettersAfter, turn } from '../../lexicon/word-graph.ts';
import { POINT } from '../equity.ts';
import type { FoundPlay } from './found-play.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import { EMPTY, type Tile } from './tile-codes.ts';

/**
 * Finds every play that touches the tiles on a board, by Gordon's GADDAG method. An *anchor* is an empty square beside
 * a tile. Each play is grown from the first anchor that it covers: leftwards, and then rightwards.
 *
 * The score is carried along in three parts: `sum`, the main word's letters; `times`, its multiplier; and `side`, the
 * finished cross-words.
 */
export class AllPlays {
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #cells: Int32Array;
  readonly #values: Int32Array;
  /** The lane with the tiles under trial laid on it. */
  readonly #trial: Int8Array;
  #found: FoundPlay[] = [];
  #anchor = 0;
  #start = 0;
  /** The anchor, or the last of the tiles that follow it directly. */
  #pivot = 0;
  #tilesHeld = 0;

  constructor(lanes: Lanes, rack: Rack) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.#cells = lanes.graph.cells;
    this.#values = lanes.codes.values;
    this.#trial = new Int8Array(lanes.tiles.length);
  }

  onBoard(): FoundPlay[] {
    const found: FoundPlay[] = [];
    for (const lane of this.#lanes.all) this.inLane(lane, this.#rack.whole, found);
    return found;
  }

  /** Adds to `found` the plays in one lane that use only the tiles of `part`. */
  inLane({ first, last }: Lane, part: number, found: FoundPlay[]): void {
    const lanes = this.#lanes;
    this.#found = found;
    this.#tilesHeld = this.#rack.size[part]!;
    for (let square = first; square <= last; square++) this.#trial[square] = lanes.tiles[square]!;
    for (let square = first; square <= last; square++) {
      if (lanes.isAnchor[square] === 0 || lanes.tiles[square] !== EMPTY) continue;
      if (lanes.allowed[square]! & this.#rack.letters[part]!) this.#growFrom(square, part);
    }
  }

  #growFrom(anchor: number, part: number): void {
    const lanes = this.#lanes;
    const start = lanes.runStart(anchor);
    this.#anchor = anchor;
    if (start < anchor) {
      this.#start = start;
      const arc = lanes.spell(lanes.graph.root, start, anchor - 1);
      this.#growRight(anchor, arc, part, lanes.pointsOf(start, anchor - 1), 1, 0);
    } else {
      this.#pivot = lanes.runEnd(anchor);
      const arc = lanes.spellBackwards(lanes.graph.innerRoot, anchor + 1, this.#pivot);
      this.#growLeft(anchor, arc, part, lanes.pointsOf(anchor + 1, this.#pivot), 1, 0);
    }
  }

  /** Tries each tile on an empty square that has no tile to its left. */
  #growLeft(square: number, arc: Arc, part: number, sum: number, times: number, side: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const cells = this.#cells;
    const pivot = this.#pivot;
    const allowedLeft = lanes.isAnchor[square - 1] === 0 ? this.#lettersNext(square - 1, part) : 0;
    const allowedRight = this.#lettersNext(pivot + 1, part);
    let letters = lettersAfter(cells, arc) & lanes.allowed[square]! & rack.letters[part]!;
    for (; letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      const next = follow(cells, arc, letter);
      const turned = allowedRight === 0 ? 0 : turn(cells, next);
      const isWord = endsWord(next) && square < pivot;
      const lettersLeft = allowedLeft === 0 ? 0 : lettersAfter(cells, next) & allowedLeft;
      const lettersRight = lettersAfter(cells, turned) & allowedRight;
      if (!isWord && (lettersLeft | lettersRight) === 0) continue;
      for (let slots = rack.slotsFor(part, letter); slots !== 0; slots &= slots - 1) {
        const kept = part ^ (slots & -slots);
        const held = rack.letters[kept]!;
        if (!isWord && ((lettersLeft | lettersRight) & held) === 0) continue;
        const points = this.#lay(square, rack.tileFrom(slots, letter));
        const newTimes = times * lanes.wordTimes[square]!;
        const newSide = side + lanes.crossScore(square, points);
        this.#start = square;
        if (isWord) this.#record(pivot, kept, (sum + points) * newTimes + newSide);
        if (lettersRight & held) this.#growRight(pivot + 1, turned, kept, sum + points, newTimes, newSide);
        if (lettersLeft & held) this.#growLeft(square - 1, next, kept, sum + points, newTimes, newSide);
      }
    }
  }

  /** Tries each tile on an empty square, and reads on through any tiles that follow it. */
  #growRight(square: number, arc: Arc, part: number, sum: number, times: number, side: number): void {
    const lanes = this.#lanes;
    const rack = this.#rack;
    const cells = this.#cells;
    const end = lanes.runEnd(square);
    const allowedRight = this.#lettersNext(end + 1, part);
    let letters = lettersAfter(cells, arc) & lanes.allowed[square]! & rack.letters[part]!;
    for (; letters !== 0; letters &= letters - 1) {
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
        if (endsWord(next)) this.#record(end, kept, newSum * newTimes + newSide);
        if (goesOn) this.#growRight(end + 1, next, kept, newSum, newTimes, newSide);
      }
    }
  }

  /** What might go on a square once one more tile is played. If nothing, a slow read of the graph is saved. */
  #lettersNext(square: number, part: number): number {
    return (part & (part - 1)) === 0 ? 0 : this.#lanes.allowed[square]! & this.#rack.letters[part]!;
  }

  /** Lays a tile for trial, and gives its points there. */
  #lay(square: number, tile: Tile): number {
    this.#trial[square] = tile;
    return this.#values[tile]! * this.#lanes.letterTimes[square]!;
  }

  #record(end: number, kept: number, wordScores: number): void {
    const rack = this.#rack;
    const played = this.#tilesHeld - rack.size[kept]!;
    if (played === 1 && !this.#lanes.ownsLoneTile(this.#anchor, end - this.#start + 1)) return;
    const score = wordScores + this.#lanes.bonusFor(played);
    const word = this.#lanes.codes.spell(this.#trial, this.#start, end);
    this.#found.push({ start: this.#start, word, score, kept, equity: score * POINT + rack.worth[kept]! });
  }
}
