import { isFilled, type Row } from './split-rows.ts';

/**
 * What one occurrence of the separator looks like:
 * - `certain`: beside a quoted cell;
 * - `question`: straight after a question mark;
 * - `tight`: with no space after it;
 * - `prose`: followed by a space, or inside brackets, as punctuation is;
 * - `number`: inside 93,000, or inside the 1,5 that answers a question.
 */
export type Boundary = 'certain' | 'question' | 'tight' | 'prose' | 'number';

/** Boundary N lies between cells N and N + 1. */
export function boundariesOf({ cells, quoted }: Row, separator: string): Boundary[] {
  const boundaries: Boundary[] = [];
  const isPunctuation = separator === ',' || separator === ';';
  const lastClosing = cells.findLastIndex((cell) => cell.includes(')'));
  let inBrackets = false;
  for (let at = 0; at + 1 < cells.length; at++) {
    const [left = '', right = ''] = [cells[at], cells[at + 1]];
    const [opened, closed] = [left.lastIndexOf('('), left.lastIndexOf(')')];
    if (opened !== closed) inBrackets = opened > closed;
    if (quoted?.includes(at) || quoted?.includes(at + 1)) boundaries.push('certain');
    else if (/[?？]["'”’)]?$/.test(left.trimEnd().slice(-2))) boundaries.push('question');
    else if (separator === ',' && isOneNumber(left, right, boundaries.at(-1))) boundaries.push('number');
    else if (isPunctuation && inBrackets && at < lastClosing) boundaries.push('prose');
    else boundaries.push(isPunctuation && /^[ \u00a0]/.test(right) && isFilled(right) ? 'prose' : 'tight');
  }
  return boundaries;
}

function isOneNumber(left: string, right: string, before: Boundary | undefined): boolean {
  if (!/^\d/.test(right)) return false;
  if (before === 'question' && /^ ?-?\d+$/.test(left)) return true;
  const endsGroup = before === 'number' ? left.length === 3 : /(?<![\d.])[1-9]\d{0,2}$/.test(left);
  return endsGroup && /^\d{3}(?!\d)/.test(right);
}

export function isFirm(boundary: Boundary): boolean {
  return boundary !== 'prose' && boundary !== 'number';
}

/** The row's cells when it is cut only at the boundaries that `cuts` picks. */
export function cutAt({ cells }: Row, separator: string, cuts: (index: number) => boolean): string[] {
  const result: string[] = [];
  for (const [at, cell] of cells.entries()) {
    if (at === 0 || cuts(at - 1)) result.push(cell);
    else result[result.length - 1] += separator + cell;
  }
  return result;
}

/** The most common of some counts, the smaller on a tie, and the share of them that it has. */
export function commonest(counts: readonly number[]): { count: number; share: number } {
  const times = new Map<number, number>();
  for (const count of counts) times.set(count, (times.get(count) ?? 0) + 1);
  const [count = 0, most = 0] = [...times].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [];
  return { count, share: most / Math.max(1, counts.length) };
}
