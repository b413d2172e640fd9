import { WordkeepError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';

const MAX_SHOWN = 5;

/** The start of a text on one line, in quotation marks, for a message. */
export function excerpt(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ').trim();
  return `“${line.length > 50 ? `${line.slice(0, 49)}…` : line}”`;
}

/** `a, b, c and 4 more`. */
export function listed(items: readonly (string | number)[]): string {
  const more = items.length - MAX_SHOWN;
  return items.slice(0, MAX_SHOWN).join(', ') + (more > 0 ? ` and ${more.toLocaleString('en-US')} more` : '');
}

/** `Line 3`, `Lines 3, 8`. */
export function namedLines(lines: readonly number[]): string {
  return `${lines.length === 1 ? 'Line' : 'Lines'} ${listed(lines)}`;
}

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
