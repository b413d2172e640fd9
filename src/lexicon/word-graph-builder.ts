import { refusalError } from '../core/refusal.ts';
import { type Arc, ENDS_WORD, firstLetter, MAX_ALPHABET_SIZE, WordGraph } from './word-graph.ts';
import { NodeStore } from './word-graph-nodes.ts';

export const MAX_WORD_LENGTH = 64;

/** Every distinct prefix of the words, as a tree in parallel arrays. Prefix 0 is the empty one. */
interface Prefixes {
  readonly parent: Int32Array;
  readonly lastLetter: Uint8Array;
  /** Where the prefix leads from the root. */
  readonly arc: Int32Array;
}

/**
 * Builds the graph of some words, which may come in any order and more than once. The alphabet gives the order of
 * `words()`; without one, it is the letters that the words use.
 */
export function buildWordGraph(words: Iterable<string>, alphabet?: Iterable<string>): WordGraph {
  const sorted = [...words].sort().filter((word, index, all) => word !== '' && word !== all[index - 1]);
  const letters = alphabet ? [...alphabet] : lettersOf(sorted);
  checkAlphabet(letters);
  const prefixCount = countPrefixes(sorted);
  const nodes = new NodeStore(prefixCount);
  const prefixes = addForwards(sorted, prefixCount, letters, nodes);
  const innerRoot = addBackwards(prefixes, nodes);
  const root = prefixes.arc[0]!;
  return new WordGraph({ alphabet: letters, cells: nodes.finish(), root, innerRoot, wordCount: sorted.length });
}

function lettersOf(words: readonly string[]): string[] {
  const letters = new Set<string>();
  for (const word of words) for (const letter of word) letters.add(letter);
  return [...letters].sort();
}

function checkAlphabet(letters: readonly string[]): void {
  if (letters.length > MAX_ALPHABET_SIZE) {
    throw refusalError('alphabet-too-large/graph', { letters: letters.length, max: MAX_ALPHABET_SIZE });
  }
  const odd = letters.find((letter, index) => letter.length !== 1 || letters.indexOf(letter) !== index);
  if (odd !== undefined) throw refusalError('bad-alphabet', { letter: odd });
}

function countPrefixes(sorted: readonly string[]): number {
  let count = 1;
  let previous = '';
  for (const word of sorted) {
    if (word.length > MAX_WORD_LENGTH) {
      throw refusalError('word-too-long/graph', { start: word.slice(0, 20), max: MAX_WORD_LENGTH });
    }
    let shared = 0;
    while (shared < previous.length && word[shared] === previous[shared]) shared++;
    count += word.length - shared;
    previous = word;
  }
  return count;
}

/** Adds the DAWG. In sorted order, the words that share a prefix lie together. */
function addForwards(
  sorted: readonly string[],
  count: number,
  alphabet: readonly string[],
  nodes: NodeStore,
): Prefixes {
  const prefixes = { parent: new Int32Array(count), lastLetter: new Uint8Array(count), arc: new Int32Array(count) };
  const indexes = new Map(alphabet.map((letter, index) => [letter, index]));
  const arcsAtDepth = Array.from({ length: MAX_WORD_LENGTH + 1 }, () => new Int32Array(MAX_ALPHABET_SIZE));
  let nextPrefix = 1;

  function add(prefix: number, depth: number, from: number, to: number): Arc {
    const isWord = sorted[from]?.length === depth;
    const arcByLetter = arcsAtDepth[depth]!;
    let letters = 0;
    for (let start = isWord ? from + 1 : from, end = start; start < to; start = end) {
      const character = sorted[start]![depth]!;
      while (end < to && sorted[end]![depth] === character) end++;
      const letter = indexes.get(character);
      if (letter === undefined) {
        throw refusalError('unknown-letter/graph', { word: sorted[start]!, letter: character });
      }
      const child = nextPrefix++;
      prefixes.parent[child] = prefix;
      prefixes.lastLetter[child] = letter;
      arcByLetter[letter] = add(child, depth + 1, start, end);
      letters |= 1 << letter;
    }
    const arcs: Arc[] = [];
    for (let rest = letters; rest !== 0; rest &= rest - 1) arcs.push(arcByLetter[firstLetter(rest)]!);
    prefixes.arc[prefix] = nodes.add(letters, arcs, 0) | (isWord ? ENDS_WORD : 0);
    return prefixes.arc[prefix];
  }

  add(0, 0, 0, sorted.length);
  return prefixes;
}

/**
 * Adds the GADDAG. What follows a turn is the DAWG from that prefix on, so only the reversed prefixes are new. They
 * are never spelled out: a radix sort walks each up the tree, a letter a level.
 */
function addBackwards({ parent, lastLetter, arc }: Prefixes, nodes: NodeStore): Arc {
  // Linked lists of prefixes, and for each prefix the part that is still to be read.
  const next = parent.map((_, prefix) => (prefix + 1) % parent.length);
  const unread = parent.map((_, prefix) => prefix);
  const listsAtDepth = Array.from({ length: MAX_WORD_LENGTH + 1 }, () => new Int32Array(MAX_ALPHABET_SIZE));

  function add(list: number, depth: number): Arc {
    const listByLetter = listsAtDepth[depth]!;
    let letters = 0;
    let finished = 0;
    for (let prefix = list, following = 0; prefix !== 0; prefix = following) {
      following = next[prefix]!;
      const rest = unread[prefix]!;
      if (rest === 0) {
        finished = arc[prefix]!;
        continue;
      }
      const letter = lastLetter[rest]!;
      unread[prefix] = parent[rest]!;
      next[prefix] = letters & (1 << letter) ? listByLetter[letter]! : 0;
      listByLetter[letter] = prefix;
      letters |= 1 << letter;
    }
    const arcs: Arc[] = [];
    for (let rest = letters; rest !== 0; rest &= rest - 1) arcs.push(add(listByLetter[firstLetter(rest)]!, depth + 1));
    return nodes.add(letters, arcs, finished & ~ENDS_WORD) | (finished & ENDS_WORD);
  }

  return add(next[0]!, 0);
}
