import { seededRandom } from '../../core/random.ts';
import { type Arc, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../lexicon/word-graph.ts';
import { BLANK } from './tile-codes.ts';

const random = seededRandom(1);

/** A set of tiles is known by the 32-bit sum of these, which does not depend on their order. */
export const TILE_KEYS = Int32Array.from({ length: BLANK + 1 }, () => random(2 ** 32));

/** A Bloom filter that sets two bits of one cell for a key, so that a test costs one read from memory. */
class KeySet {
  readonly #cells: Int32Array;
  readonly #shift: number;

  constructor(expectedKeys: number) {
    const cellBits = Math.max(1, Math.ceil(Math.log2(expectedKeys / 4)));
    this.#cells = new Int32Array(2 ** cellBits);
    this.#shift = 32 - cellBits;
  }

  add(key: number): void {
    this.#cells[key >>> this.#shift]! |= bitsOf(key);
  }

  mayHave(key: number): boolean {
    return (bitsOf(key) & ~this.#cells[key >>> this.#shift]!) === 0;
  }
}

function bitsOf(key: number): number {
  return (1 << (key & 31)) | (1 << ((key >> 5) & 31));
}

/** Tells in a few nanoseconds that some tiles spell no word in any order. It may err only towards "they might". */
export class AnagramFilter {
  readonly #plain: KeySet;
  readonly #withBlank: KeySet;

  constructor({ cells, root, wordCount }: WordGraph) {
    this.#plain = new KeySet(wordCount);
    this.#withBlank = new KeySet(wordCount * 8);
    const visit = (arc: Arc, key: number, used: number): void => {
      if (endsWord(arc)) this.#addWord(key, used);
      for (let letters = lettersAfter(cells, arc); letters !== 0; letters &= letters - 1) {
        const letter = firstLetter(letters);
        visit(follow(cells, arc, letter), (key + TILE_KEYS[letter]!) | 0, used | (1 << letter));
      }
    };
    visit(root, 0, 0);
  }

  /** `key` sums the keys of all the tiles, of which `blanks` are blanks. */
  maySpell(key: number, blanks: number): boolean {
    if (blanks === 0) return this.#plain.mayHave(key);
    return blanks > 1 || this.#withBlank.mayHave(key);
  }

  /** Those of `letters` that one of the blanks may stand for. */
  lettersForBlank(key: number, blanks: number, letters: number): number {
    let possible = 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const named = (key - TILE_KEYS[BLANK]! + TILE_KEYS[firstLetter(rest)]!) | 0;
      if (this.maySpell(named, blanks - 1)) possible |= rest & -rest;
    }
    return possible;
  }

  #addWord(key: number, letters: number): void {
    this.#plain.add(key);
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      this.#withBlank.add((key - TILE_KEYS[firstLetter(rest)]! + TILE_KEYS[BLANK]!) | 0);
    }
  }
}
