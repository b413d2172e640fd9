import { refusalError } from '../core/refusal.ts';
import type { LineProblem } from '../core/refusals/files.ts';
import type { Inner } from '../core/refusals/sentence.ts';

const MAX_SHOWN = 5;

/** Gathers what is wrong with a file's lines, so that its author can fix several at once. */
export class LineProblems {
  readonly #shown: LineProblem[] = [];
  #count = 0;

  /** The problem is a `refusalOf('deck-line-unclear/…')`, whose sentence goes on from "Line 3". */
  add(line: number, problem: Inner): void {
    if (this.#count++ < MAX_SHOWN) this.#shown.push({ line, problem });
  }

  throwIfAny(): void {
    if (this.#count === 0) return;
    const problems = this.#shown.toSorted((a, b) => a.line - b.line);
    throw refusalError('deck-line-unclear', { problems, more: this.#count - problems.length });
  }
}
