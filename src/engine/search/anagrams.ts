import { type Arc, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../lexicon/word-graph.ts';
import { MAX_WORD_LENGTH } from '../../lexicon/word-graph-builder.ts';
import { AnagramFilter, keyOf, TILE_KEYS } from './anagram-filter.ts';
import { BLANK } from './tile-codes.ts';
import type { Trail } from './trail.ts';

const byGraph = new WeakMap<WordGraph, Anagrams>();

/**
 * The words that a set of tiles spells, by its key. Different sets can share a key, so an answer may hold too much, but
 * never too little. It is built from the word graph in a fraction of a second, and so is never stored or sent.
 */
export class Anagrams {
  /**
   * By length, the words end to end, a byte a letter, in the order of their buckets. Kept apart like this, the short
   * words, which are asked about most, stay in the processor's cache.
   */
  readonly letters: readonly Uint8Array[];
  readonly filter: AnagramFilter;
  /** By length, where in `letters` each bucket starts. A key's top bits are its bucket. */
  readonly #starts: readonly Int32Array[];

  static of(graph: WordGraph): Anagrams {
    if (!byGraph.has(graph)) byGraph.set(graph, new Anagrams(graph));
    return byGraph.get(graph)!;
  }

  private constructor(graph: WordGraph) {
    const tables = wordsByLength(graph).map(inBuckets);
    this.letters = tables.map(({ letters }) => letters);
    this.#starts = tables.map(({ starts }) => starts);
    this.filter = new AnagramFilter(this.letters, graph.wordCount);
  }

  /** Adds the place in `letters[length]` of each word that the tiles spell, with the blanks as any of `blankLetters`. */
  addWords(key: number, length: number, blanks: number, blankLetters: number, places: Trail): void {
    if (blanks === 0) {
      const starts = this.#starts[length]!;
      const bucket = bucketOf(key, starts);
      for (let place = starts[bucket]!; place < starts[bucket + 1]!; place += length) {
        if (keyOf(this.letters[length]!, place, length) === key) places.push(place);
      }
      return;
    }
    // Each blank takes a letter no earlier than the one before did, so that no set of letters comes up twice.
    for (let rest = blankLetters; rest !== 0; rest &= rest - 1) {
      const named = (key - TILE_KEYS[BLANK]! + TILE_KEYS[firstLetter(rest)]!) | 0;
      if (this.filter.maySpell(named, blanks - 1)) this.addWords(named, length, blanks - 1, rest, places);
    }
  }
}

/** `starts` has a power of two of buckets, and one more cell for the end of the last. */
function bucketOf(key: number, starts: Int32Array): number {
  return key >>> (Math.clz32(starts.length) + 1);
}

/** A counting sort, with one or two words to a bucket. */
function inBuckets(words: Uint8Array, length: number): { letters: Uint8Array; starts: Int32Array } {
  const buckets = new Int32Array(length === 0 ? 0 : words.length / length);
  const starts = new Int32Array(2 ** Math.max(1, Math.floor(Math.log2(buckets.length))) + 1);
  const letters = new Uint8Array(words.length);
  for (let word = 0; word < buckets.length; word++) {
    buckets[word] = bucketOf(keyOf(words, word * length, length), starts);
    starts[buckets[word]!]! += length;
  }
  // Each bucket is filled from its end, which leaves `starts` at its start.
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
  for (let word = 0; word < buckets.length; word++) {
    const place = starts[buckets[word]!]! - length;
    starts[buckets[word]!] = place;
    for (let index = 0; index < length; index++) letters[place + index] = words[word * length + index]!;
  }
  return { letters, starts };
}

function wordsByLength({ cells, root }: WordGraph): Uint8Array[] {
  const lists = Array.from({ length: MAX_WORD_LENGTH + 1 }, () => new Uint8Array(MAX_WORD_LENGTH));
  const ends = new Int32Array(lists.length);
  const word = new Uint8Array(MAX_WORD_LENGTH);
  const add = (length: number): void => {
    const end = ends[length]!;
    let list = lists[length]!;
    if (end + length > list.length) {
      list = new Uint8Array(2 * list.length);
      list.set(lists[length]!);
      lists[length] = list;
    }
    for (let index = 0; index < length; index++) list[end + index] = word[index]!;
    ends[length] = end + length;
  };
  const visit = (arc: Arc, length: number): void => {
    if (endsWord(arc)) add(length);
    for (let letters = lettersAfter(cells, arc); letters !== 0; letters &= letters - 1) {
      word[length] = firstLetter(letters);
      visit(follow(cells, arc, word[length]!), length + 1);
    }
  };
  visit(root, 0);
  return lists.map((list, length) => list.subarray(0, ends[length]));
}
