/**
 * A step through the graph, packed as `node << 2 | CAN_TURN | ENDS_WORD`. Zero is the dead end: it ends no word, and
 * every step from it gives zero again.
 */
export type Arc = number;

export const ENDS_WORD = 1;
export const CAN_TURN = 2;
export const NODE_SHIFT = 2;

/** A set of letters is one 32-bit mask, in which bit `n` stands for `alphabet[n]`. */
export const MAX_ALPHABET_SIZE = 32;

/**
 * A word list as a minimal automaton in one array of 32-bit cells, which can be read from two roots.
 *
 * - From `root` (a DAWG), a word is spelled from its first letter to its last.
 * - From `innerRoot` (a GADDAG), it is spelled from any of its letters back to the first, and then, after a
 *   {@link turn}, on to the last. That lets a play grow outwards from the tiles on a board.
 *
 * A node is the mask of the letters that may come next, followed by one arc for each, in alphabet order. A node that
 * can turn keeps that arc in the cell before its mask.
 */
export class WordGraph {
  readonly alphabet: readonly string[];
  readonly cells: Int32Array;
  readonly root: Arc;
  readonly innerRoot: Arc;
  readonly wordCount: number;
  readonly #indexes: ReadonlyMap<string, number>;

  constructor(parts: Pick<WordGraph, 'alphabet' | 'cells' | 'root' | 'innerRoot' | 'wordCount'>) {
    this.alphabet = parts.alphabet;
    this.cells = parts.cells;
    this.root = parts.root;
    this.innerRoot = parts.innerRoot;
    this.wordCount = parts.wordCount;
    this.#indexes = new Map(parts.alphabet.map((letter, index) => [letter, index]));
  }

  /** The place of a letter in the alphabet, or -1. */
  indexOf(letter: string): number {
    return this.#indexes.get(letter) ?? -1;
  }

  /** Whether this is a word, spelled as the alphabet is: in upper case. */
  has(word: string): boolean {
    let arc = this.root;
    for (const letter of word) {
      const index = this.indexOf(letter);
      if (index < 0) return false;
      arc = follow(this.cells, arc, index);
    }
    return endsWord(arc);
  }

  /** Every word, in the order of the alphabet. */
  words(): string[] {
    const words: string[] = [];
    const visit = (arc: Arc, prefix: string): void => {
      if (endsWord(arc)) words.push(prefix);
      for (let letters = lettersAfter(this.cells, arc); letters !== 0; letters &= letters - 1) {
        const letter = firstLetter(letters);
        visit(follow(this.cells, arc, letter), prefix + this.alphabet[letter]);
      }
    };
    visit(this.root, '');
    return words;
  }
}

export function endsWord(arc: Arc): boolean {
  return (arc & ENDS_WORD) !== 0;
}

/** The mask of the letters that may come next. */
export function lettersAfter(cells: Int32Array, arc: Arc): number {
  return cells[arc >> NODE_SHIFT]!;
}

/** The step for a letter, given by its place in the alphabet. */
export function follow(cells: Int32Array, arc: Arc, letter: number): Arc {
  const node = arc >> NODE_SHIFT;
  // Shifts this letter to the sign bit, dropping the later ones: what is left counts its place among the arcs.
  const upToLetter = cells[node]! << (31 - letter);
  return upToLetter < 0 ? cells[node + countBits(upToLetter)]! : 0;
}

/** Having spelled backwards to the first letter of a word, the step from which the rest is spelled forwards. */
export function turn(cells: Int32Array, arc: Arc): Arc {
  return (arc & CAN_TURN) === 0 ? 0 : cells[(arc >> NODE_SHIFT) - 1]!;
}

/** The lowest letter of a mask that is not empty. `mask & (mask - 1)` is the rest. */
export function firstLetter(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
