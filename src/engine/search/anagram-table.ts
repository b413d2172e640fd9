import { seededRandom } from '../../core/random.ts';
import { type Arc, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../lexicon/word-graph.ts';
import { MAX_WORD_LENGTH } from '../../lexicon/word-graph-builder.ts';
import { KeySet } from './key-set.ts';
import { BLANK } from './tile-codes.ts';
import type { Trail } from './trail.ts';

const random = seededRandom(1);

/** A set of tiles is known by the 32-bit sum of these, which does not depend on their order. */
export const TILE_KEYS = Int32Array.from({ length: BLANK + 1 }, () => random(2 ** 32));

/** An entry is its key, the next entry of its bucket, and then its letters, a byte each. */
const HEAD_CELLS = 2;
/** Enough for words of twelve letters. The table grows if they are longer on average. */
const CELLS_A_WORD = HEAD_CELLS + 3;

const tables = new WeakMap<WordGraph, AnagramTable>();

/**
 * The words that a set of tiles spells, by its key. Different sets can share a key, so an answer may hold too much,
 * but never too little. It is built from the word graph in a few hundredths of a second, and so is never stored.
 */
export class AnagramTable {
  /** The same memory as the entries. `addWords` gives places in it. */
  letters: Uint8Array;
  #entries: Int32Array;
  /** Cell 0 is left out, to end the buckets. */
  #used = 1;
  readonly #buckets: Int32Array;
  readonly #shift: number;
  /** These two are small enough to stay in the processor's cache, and turn most keys away. */
  readonly #plain: KeySet;
  readonly #withBlank: KeySet;

  static of(graph: WordGraph): AnagramTable {
    if (!tables.has(graph)) tables.set(graph, new AnagramTable(graph));
    return tables.get(graph)!;
  }

  private constructor({ cells, root, wordCount }: WordGraph) {
    const bucketBits = Math.ceil(Math.log2(wordCount + 2));
    this.#buckets = new Int32Array(2 ** bucketBits);
    this.#shift = 32 - bucketBits;
    this.#entries = new Int32Array(CELLS_A_WORD * wordCount + MAX_WORD_LENGTH);
    this.letters = new Uint8Array(this.#entries.buffer);
    this.#plain = new KeySet(wordCount);
    this.#withBlank = new KeySet(wordCount * 8);
    const word = new Uint8Array(MAX_WORD_LENGTH);
    const visit = (arc: Arc, length: number, key: number): void => {
      if (endsWord(arc)) this.#add(word, length, key);
      for (let letters = lettersAfter(cells, arc); letters !== 0; letters &= letters - 1) {
        const letter = firstLetter(letters);
        word[length] = letter;
        visit(follow(cells, arc, letter), length + 1, (key + TILE_KEYS[letter]!) | 0);
      }
    };
    visit(root, 0, 0);
  }

  /** `key` sums the keys of all the tiles, of which `blanks` are blanks. It takes a few nanoseconds. */
  maySpell(key: number, blanks: number): boolean {
    if (blanks === 0) return this.#plain.mayHave(key);
    return blanks > 1 || this.#withBlank.mayHave(key);
  }

  /** Adds the place in `letters` of each word that the tiles spell, with the blanks as any of `blankLetters`. */
  addWords(key: number, blanks: number, blankLetters: number, places: Trail): void {
    if (blanks === 0) {
      const entries = this.#entries;
      for (let entry = this.#buckets[key >>> this.#shift]!; entry !== 0; entry = entries[entry + 1]!) {
        if (entries[entry] === key) places.push(4 * (entry + HEAD_CELLS));
      }
      return;
    }
    // Each blank takes a letter no earlier than the one before did, so that no set of letters comes up twice.
    for (let rest = blankLetters; rest !== 0; rest &= rest - 1) {
      const named = (key - TILE_KEYS[BLANK]! + TILE_KEYS[firstLetter(rest)]!) | 0;
      if (this.maySpell(named, blanks - 1)) this.addWords(named, blanks - 1, rest, places);
    }
  }

  #add(word: Uint8Array, length: number, key: number): void {
    const entry = this.#used;
    this.#used += HEAD_CELLS + ((length + 3) >> 2);
    if (this.#used > this.#entries.length) this.#grow();
    this.#entries[entry] = key;
    this.#entries[entry + 1] = this.#buckets[key >>> this.#shift]!;
    this.#buckets[key >>> this.#shift] = entry;
    this.#plain.add(key);
    for (let index = 0; index < length; index++) {
      this.letters[4 * (entry + HEAD_CELLS) + index] = word[index]!;
      this.#withBlank.add((key - TILE_KEYS[word[index]!]! + TILE_KEYS[BLANK]!) | 0);
    }
  }

  #grow(): void {
    const entries = new Int32Array(2 * this.#used);
    entries.set(this.#entries);
    this.#entries = entries;
    this.letters = new Uint8Array(entries.buffer);
  }
}
