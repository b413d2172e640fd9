/** The lines of a text, cut out only when asked for: a string for each line of a word list takes tens of megabytes. */
export class Lines {
  readonly length: number;
  readonly #text: string;
  /** Where each line starts, and where one more would. */
  readonly #starts: Int32Array;

  /** Lines end with `\n`. Those after the first `most` are left out. */
  constructor(text: string, most: number) {
    this.#text = text;
    this.#starts = new Int32Array(Math.min(most, text.length + 1) + 1);
    let count = 0;
    for (let start = 0; start <= text.length && count < most; ) {
      start = text.indexOf('\n', start) + 1 || text.length + 1;
      this.#starts[++count] = start;
    }
    this.length = count;
  }

  at(index: number): string {
    return this.#text.slice(this.#starts[index], (this.#starts[index + 1] ?? 0) - 1);
  }

  slice(from: number, to: number): string[] {
    return Array.from({ length: Math.min(to, this.length) - from }, (_, index) => this.at(from + index));
  }

  findLast(accepts: (line: string) => boolean): string | undefined {
    for (let index = this.length - 1; index >= 0; index--) if (accepts(this.at(index))) return this.at(index);
    return undefined;
  }
}
