import { type Board, emptyBoard } from '../../crossword/board.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { type Arc, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../lexicon/word-graph.ts';
import { Squares } from './squares.ts';
import { EMPTY } from './tile-codes.ts';
import { Trail } from './trail.ts';

export type { Lane } from './squares.ts';

/** The squares, with what each empty one allows and scores. That is worked out again only near a change. */
export class Lanes extends Squares {
  // These describe empty squares only, and are kept up to date by `refreshAround`.
  /** The letters that make a word with the tiles above and below, and can lead into the tiles that follow. */
  readonly allowed: Int32Array;
  /** The letters that can follow the tiles before it, where those start a word. */
  readonly following: Int32Array;
  /** The length of the cross-word, or 0 if there is none. */
  readonly crossLength: Uint8Array;
  /** The value of its tiles. */
  readonly crossPoints: Int32Array;
  /** Its multiplier, or 0 if there is none. */
  readonly crossTimes: Uint8Array;
  /** 1 where a tile would connect a play to the board. */
  readonly isAnchor: Uint8Array;
  /** The two halves of `allowed`, which change at different times. */
  readonly #completing: Int32Array;
  readonly #leading: Int32Array;
  /** The gaps that the running refresh has seen to. */
  readonly #isFresh: Uint8Array;
  /** For each word laid: its new squares, and then what each gap near them held before. */
  readonly #trail = new Trail();
  readonly #centre: number;
  #board: Board;

  constructor(ruleset: Ruleset, graph: WordGraph) {
    super(ruleset, graph);
    const { playable } = this.codes;
    const squares = this.tiles.length;
    this.allowed = this.twins.map((twin) => (twin === 0 ? 0 : playable));
    this.following = new Int32Array(squares);
    this.crossLength = new Uint8Array(squares);
    this.crossPoints = new Int32Array(squares);
    this.crossTimes = new Uint8Array(squares);
    this.isAnchor = new Uint8Array(squares);
    this.#completing = new Int32Array(squares).fill(playable);
    this.#leading = new Int32Array(squares).fill(playable);
    this.#isFresh = new Uint8Array(squares);
    this.#board = emptyBoard(ruleset);
    this.#centre = this.squareAt(this.size >> 1, this.size >> 1, true);
    this.refreshAround([]);
  }

  /** Brings the lanes to a board, working only near the squares that differ from the last one loaded. */
  load(board: Board): void {
    const changed: number[] = [];
    for (let index = 0; index < board.length; index++) {
      if (board.charCodeAt(index) === this.#board.charCodeAt(index)) continue;
      const square = this.squareAt(index % this.size, Math.floor(index / this.size), true);
      this.put(square, this.codes.tileOf(board[index]!));
      changed.push(square);
    }
    this.refreshAround(changed);
    this.#board = board;
  }

  refreshAround(squares: readonly number[]): void {
    if (this.ruleset.placement === 'anywhere') return;
    const mark = this.#trail.length;
    this.#isFresh.fill(0);
    for (const square of squares) {
      this.#refreshEnds(square, this.codes.playable);
      this.#refreshEnds(this.twins[square]!, this.codes.playable);
    }
    this.#refreshAnchor(this.#centre);
    this.#trail.length = mark;
  }

  /**
   * Lays the tiles of a word that are not there yet. Take every word back before the next `load`.
   * Cross-checks are worked out only for `letters`, which must hold all that can still be played.
   */
  lay(start: number, word: Int8Array, length: number, letters = this.codes.playable): void {
    const trail = this.#trail;
    const mark = trail.length;
    for (let index = 0; index < length; index++) {
      if (this.tiles[start + index] !== EMPTY) continue;
      this.put(start + index, word[index]!);
      trail.push(start + index);
    }
    const gapsMark = trail.length;
    if (this.ruleset.placement === 'connected') {
      this.#isFresh.fill(0);
      this.#refreshEnds(start, letters);
      for (let index = mark; index < gapsMark; index++) this.#refreshEnds(this.twins[trail.at(index)]!, letters);
    }
    trail.push(mark);
    trail.push(gapsMark);
  }

  /** Takes back the last word laid. The cross-checks are put back as they were, not worked out again. */
  takeBack(): void {
    const trail = this.#trail;
    const gapsMark = trail.pop();
    const mark = trail.pop();
    while (trail.length > gapsMark) this.#restoreGap();
    while (trail.length > mark) this.put(trail.pop(), EMPTY);
  }

  /** What the cross-word scores when the tile on this square brings `points`. */
  crossScore(square: number, points: number): number {
    return (this.crossPoints[square]! + points) * this.crossTimes[square]!;
  }

  bonusFor(tilesPlayed: number): number {
    return tilesPlayed === this.ruleset.rackSize ? this.ruleset.fullRackBonus : 0;
  }

  /** A lone tile that makes a word both ways is one play. It belongs to the longer word, or else to the one across. */
  ownsLoneTile(square: number, wordLength: number): boolean {
    const crossLength = this.crossLength[square]!;
    return wordLength > crossLength || (wordLength === crossLength && square < this.twins[square]!);
  }

  #refreshEnds(square: number, letters: number): void {
    this.#refreshGap(this.runStart(square) - 1, letters);
    this.#refreshGap(this.runEnd(square) + 1, letters);
    if (this.tiles[square] === EMPTY) this.#refreshGap(square, letters);
  }

  /** The tiles on either side of an empty square in this lane are the cross-word of its twin. */
  #refreshGap(gap: number, letters: number): void {
    const twin = this.twins[gap]!;
    if (twin === 0 || this.#isFresh[gap] === 1) return;
    this.#isFresh[gap] = 1;
    this.#saveGap(gap, twin);
    const start = this.runStart(gap);
    const end = this.runEnd(gap);
    this.#refreshLetters(start, gap, end, letters);
    this.crossLength[twin] = start === end ? 0 : end - start + 1;
    this.crossTimes[twin] = start === end ? 0 : this.wordTimes[gap]!;
    this.crossPoints[twin] = this.pointsOf(start, gap - 1) + this.pointsOf(gap + 1, end);
    this.#refreshAnchor(gap);
  }

  #saveGap(gap: number, twin: number): void {
    const trail = this.#trail;
    trail.push(this.following[gap]!);
    trail.push(this.#leading[gap]!);
    trail.push(this.#completing[twin]!);
    trail.push(this.crossPoints[twin]!);
    trail.push(this.crossLength[twin]!);
    trail.push(this.isAnchor[gap]!);
    trail.push(gap);
  }

  #restoreGap(): void {
    const trail = this.#trail;
    const gap = trail.pop();
    const twin = this.twins[gap]!;
    this.isAnchor[gap] = this.isAnchor[twin] = trail.pop();
    this.crossLength[twin] = trail.pop();
    this.crossTimes[twin] = this.crossLength[twin] === 0 ? 0 : this.wordTimes[gap]!;
    this.crossPoints[twin] = trail.pop();
    this.#completing[twin] = trail.pop();
    this.#leading[gap] = trail.pop();
    this.following[gap] = trail.pop();
    this.allowed[gap] = this.#leading[gap]! & this.#completing[gap]!;
    this.allowed[twin] = this.#leading[twin]! & this.#completing[twin]!;
  }

  #refreshLetters(start: number, gap: number, end: number, playable: number): void {
    const { cells, root, innerRoot } = this.graph;
    const twin = this.twins[gap]!;
    const after = this.spellBackwards(innerRoot, gap + 1, end);
    const leading = gap < end ? lettersAfter(cells, after) & playable : playable;
    const before = start < gap ? this.spell(root, start, gap - 1) : 0;
    let completing = playable;
    if (start < gap) completing = this.#lettersThatEnd(before, leading, gap + 1, end);
    else if (gap < end) completing = this.#lettersThatEnd(after, leading, gap + 1, gap);
    this.following[gap] = lettersAfter(cells, before);
    this.#leading[gap] = leading;
    this.#completing[twin] = completing;
    this.allowed[gap] = leading & this.#completing[gap]!;
    this.allowed[twin] = completing & this.#leading[twin]!;
  }

  /** Those of `among` that end a word when they follow `from`, and the tiles from `start` to `end` follow them. */
  #lettersThatEnd(from: Arc, among: number, start: number, end: number): number {
    const { cells } = this.graph;
    let fitting = 0;
    for (let letters = lettersAfter(cells, from) & among; letters !== 0; letters &= letters - 1) {
      if (endsWord(this.spell(follow(cells, from, firstLetter(letters)), start, end))) fitting |= letters & -letters;
    }
    return fitting;
  }

  #refreshAnchor(square: number): void {
    const twin = this.twins[square]!;
    const touches = this.crossLength[square] !== 0 || this.crossLength[twin] !== 0;
    const opens = this.tileCount === 0 && Math.min(square, twin) === this.#centre;
    this.isAnchor[square] = this.isAnchor[twin] = Number(touches || opens);
  }
}
