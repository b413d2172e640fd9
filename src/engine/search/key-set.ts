/** A Bloom filter that sets two bits of one cell for a key, so that a test costs one read from memory. */
export class KeySet {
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
