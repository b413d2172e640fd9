import { WordkeepError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';

export { excerpt, listed, namedLines } from '../tables/notices.ts';

const MAX_SHOWN = 5;

/** Gathers what is wrong with a file's lines, so that its author can mend several at once. */
export class LineProblems {
  readonly #shown: { line: number; sentence: string }[] = [];
  #count = 0;

  /** `problem` goes on from "Line 3", and ends with the mend. */
  add(line: number, problem: string): void {
    if (this.#count++ < MAX_SHOWN) this.#shown.push({ line, sentence: `Line ${line} ${problem}` });
  }

  throwIfAny(): void {
    if (this.#count === 0) return;
    const sentences = this.#shown.toSorted((a, b) => a.line - b.line).map(({ sentence }) => sentence);
    if (this.#count > MAX_SHOWN)
      sentences.push(`There is a problem in ${counted(this.#count - MAX_SHOWN, 'more line')}.`);
    throw new WordkeepError('deck-line-unclear', sentences.join('\n'));
  }
}
