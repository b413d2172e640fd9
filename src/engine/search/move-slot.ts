import type { FoundPlay } from './found-play.ts';
import type { Lanes } from './lanes.ts';

/** Room for one move, which is written over again and again so that a search allocates nothing. */
export class MoveSlot {
  kind: 'play' | 'exchange' | 'pass' = 'pass';
  /** The square, in the lanes, of the first letter of a play's word. */
  start = 0;
  length = 0;
  /** The first `length` of these are the whole word, as the board will show it. */
  readonly word: Int8Array;
  /** The part of the mover's rack that is neither played nor exchanged. */
  kept = 0;
  score = 0;
  /** The score plus the worth of what is kept, in hundredths. */
  equity = 0;

  constructor(longestWord: number) {
    this.word = new Int8Array(longestWord);
  }

  copy(other: MoveSlot): this {
    this.kind = other.kind;
    this.start = other.start;
    this.length = other.length;
    for (let index = 0; index < other.length; index++) this.word[index] = other.word[index]!;
    this.kept = other.kept;
    this.score = other.score;
    this.equity = other.equity;
    return this;
  }

  setPlay({ start, word, score, kept, equity }: FoundPlay, { codes }: Lanes): this {
    this.kind = 'play';
    this.start = start;
    this.length = word.length;
    for (let index = 0; index < word.length; index++) this.word[index] = codes.tileOf(word[index]!);
    this.kept = kept;
    this.score = score;
    this.equity = equity;
    return this;
  }

  /** An exchange or a pass. */
  setScoreless(kind: 'exchange' | 'pass', kept: number, equity: number): this {
    this.kind = kind;
    this.length = 0;
    this.kept = kept;
    this.score = 0;
    this.equity = equity;
    return this;
  }
}
