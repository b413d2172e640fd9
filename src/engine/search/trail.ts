/** A stack of whole numbers, for what a search notes down. It grows to the most that is asked, and then allocates no more. */
export class Trail {
  length = 0;
  #cells = new Int32Array(1024);

  push(value: number): void {
    if (this.length === this.#cells.length) this.#grow();
    this.#cells[this.length++] = value;
  }

  pop(): number {
    return this.#cells[--this.length]!;
  }

  at(index: number): number {
    return this.#cells[index]!;
  }

  #grow(): void {
    const cells = new Int32Array(2 * this.length);
    cells.set(this.#cells);
    this.#cells = cells;
  }
}
