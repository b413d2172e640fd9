import { seededRandom } from '../../core/random.ts';
import { BLANK } from './tile-codes.ts';

const random = seededRandom(1);

/** A set of tiles is known by the 32-bit sum of these, which does not depend on their order. */
export const TILE_KEYS = Int32Array.from({ length: BLANK + 1 }, () => random(2 ** 32));

export function keyOf(letters: Uint8Array, start: number, length: number): number {
  let key = 0;
  for (let place = start; place < start + length; place++) key = (key + TILE_KEYS[letters[place]!]!) | 0;
  return key;
}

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
  readonly #wordsByLength: readonly Uint8Array[];
  readonly #wordCount: number;
  readonly #plain: KeySet;
  /** Eight times as large, so it waits for the first blank. */
  #withBlank: KeySet | undefined;

  /** The words of each length lie end to end, a byte a letter. */
  constructor(wordsByLength: readonly Uint8Array[], wordCount: number) {
    this.#wordsByLength = wordsByLength;
    this.#wordCount = wordCount;
    this.#plain = new KeySet(wordCount);
    for (const [length, letters] of wordsByLength.entries()) {
      for (let place = 0; place < letters.length; place += length) this.#plain.add(keyOf(letters, place, length));
    }
  }

  /** `key` sums the keys of all the tiles, of which `blanks` are blanks. */
  maySpell(key: number, blanks: number): boolean {
    if (blanks === 0) return this.#plain.mayHave(key);
    return blanks > 1 || (this.#withBlank ?? this.#indexBlanks()).mayHave(key);
  }

  #indexBlanks(): KeySet {
    const keys = new KeySet(this.#wordCount * 8);
    for (const [length, letters] of this.#wordsByLength.entries()) {
      for (let place = 0; place < letters.length; place += length) {
        const key = keyOf(letters, place, length) + TILE_KEYS[BLANK]!;
        for (let index = 0; index < length; index++) keys.add((key - TILE_KEYS[letters[place + index]!]!) | 0);
      }
    }
    this.#withBlank = keys;
    return keys;
  }
}
