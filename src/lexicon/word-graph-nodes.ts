import { type Arc, CAN_TURN, countBits, MAX_ALPHABET_SIZE, NODE_SHIFT } from './word-graph.ts';

/** The cells of a graph under construction. Equal nodes are stored once, which is what makes the graph minimal. */
export class NodeStore {
  #cells: Int32Array;
  /** Cell 0 is the node with no letters. */
  #length = 1;
  /** An open-addressed hash set of the arcs to all stored nodes, at most three quarters full. */
  #known: Int32Array;
  #knownCount = 0;

  /** Growing leaves garbage behind, so it starts large enough for a natural language. Unused pages cost nothing. */
  constructor(prefixCount: number) {
    this.#cells = new Int32Array(4 * prefixCount + 2 * MAX_ALPHABET_SIZE);
    this.#known = new Int32Array(2 ** Math.ceil(Math.log2(prefixCount + 1)));
  }

  /** The arc to the node with these letters, one arc for each, and a turn unless that is 0. */
  add(letters: number, arcs: readonly Arc[], turn: Arc): Arc {
    if (letters === 0 && turn === 0) return 0;
    this.#reserve(arcs.length + 2);
    let end = this.#length;
    if (turn !== 0) this.#cells[end++] = turn;
    const candidate = (end << NODE_SHIFT) | (turn === 0 ? 0 : CAN_TURN);
    this.#cells[end++] = letters;
    for (const arc of arcs) this.#cells[end++] = arc;

    const slot = this.#slotOf(candidate);
    if (this.#known[slot] !== 0) return this.#known[slot]!;
    this.#known[slot] = candidate;
    this.#length = end;
    if (++this.#knownCount * 4 >= this.#known.length * 3) this.#growKnown();
    return candidate;
  }

  finish(): Int32Array {
    return this.#cells.subarray(0, this.#length);
  }

  /** The slot that holds an equal node, or else the free slot where this one belongs. */
  #slotOf(arc: Arc): number {
    const cells = this.#cells;
    const start = firstCell(arc);
    const size = (arc >> NODE_SHIFT) - start + 1 + countBits(cells[arc >> NODE_SHIFT]!);
    let hash = 0;
    for (let cell = start; cell < start + size; cell++) {
      hash = Math.imul(hash ^ cells[cell]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const slot = hash & (this.#known.length - 1);
      const other = this.#known[slot]!;
      if (other === 0) return slot;
      if ((other & CAN_TURN) !== (arc & CAN_TURN)) continue;
      let same = 0;
      while (same < size && cells[firstCell(other) + same] === cells[start + same]) same++;
      if (same === size) return slot;
    }
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#cells.length) return;
    const grown = new Int32Array(this.#cells.length * 2);
    grown.set(this.#cells);
    this.#cells = grown;
  }

  #growKnown(): void {
    const arcs = this.#known;
    this.#known = new Int32Array(arcs.length * 2);
    for (const arc of arcs) if (arc !== 0) this.#known[this.#slotOf(arc)] = arc;
  }
}

function firstCell(arc: Arc): number {
  return (arc >> NODE_SHIFT) - ((arc & CAN_TURN) === 0 ? 0 : 1);
}
