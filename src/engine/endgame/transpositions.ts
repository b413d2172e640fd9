/** More than any endgame can be worth. */
export const UNBOUNDED = 100_000;
/** The depth of a result in which every line was followed to the end of the game. */
export const TO_THE_END = 1000;

/** The fields of an entry. */
const KEY = 0;
const CHECK = 1;
export const AT_LEAST = 2;
export const AT_MOST = 3;
export const DEPTH = 4;
/** The key of the move that did best. */
export const BEST = 5;
/** The nodes that it took. */
const COST = 6;
const ENTRY_SIZE = 8;

/** 16 MB. */
const MAX_ENTRIES = 2 ** 19;

/**
 * What is known of the positions searched, in a table of fixed size. A position has two slots to choose from, and takes
 * that of the one which was cheaper to search. What a table holds is true of any search with the same rules and words.
 */
export class Transpositions {
  readonly cells: Int32Array;
  readonly #mask: number;

  /** Makes room for a search of about this many nodes. */
  constructor(nodes: number) {
    const entries = Math.min(MAX_ENTRIES, 2 ** Math.ceil(Math.log2(Math.max(nodes, 64))));
    this.cells = new Int32Array(entries * ENTRY_SIZE);
    this.#mask = entries - 1;
  }

  /** The place in `cells` of a position's entry, or -1. */
  find(key: number, check: number): number {
    const { cells } = this;
    const entry = (key & this.#mask) * ENTRY_SIZE;
    if (cells[entry + KEY] === key && cells[entry + CHECK] === check) return entry;
    const other = entry ^ ENTRY_SIZE;
    return cells[other + KEY] === key && cells[other + CHECK] === check ? other : -1;
  }

  /** A position's entry, made if need be, with `cost` more nodes to its name. */
  entryFor(key: number, check: number, cost: number): number {
    const { cells } = this;
    let entry = this.find(key, check);
    if (entry < 0) {
      entry = (key & this.#mask) * ENTRY_SIZE;
      if (cells[(entry ^ ENTRY_SIZE) + COST]! < cells[entry + COST]!) entry ^= ENTRY_SIZE;
      cells[entry + KEY] = key;
      cells[entry + CHECK] = check;
      cells[entry + DEPTH] = -1;
      cells[entry + BEST] = cells[entry + COST] = 0;
    }
    cells[entry + COST]! += cost;
    return entry;
  }

  /** Proven bounds narrow each other, and are never given up for an estimate. */
  setBounds(entry: number, depth: number, atLeast: number, atMost: number): void {
    const { cells } = this;
    const wasProven = cells[entry + DEPTH] === TO_THE_END;
    if (wasProven && depth < TO_THE_END) return;
    const adds =
      cells[entry + DEPTH] === depth && atLeast <= cells[entry + AT_MOST]! && atMost >= cells[entry + AT_LEAST]!;
    cells[entry + AT_LEAST] = adds ? Math.max(atLeast, cells[entry + AT_LEAST]!) : atLeast;
    cells[entry + AT_MOST] = adds ? Math.min(atMost, cells[entry + AT_MOST]!) : atMost;
    cells[entry + DEPTH] = depth;
  }
}
