import { isFilled, type Row, shareOf } from './rows.ts';

/**
 * What one occurrence of the separator looks like:
 * - `certain`: beside a quoted cell, or straight after a question mark;
 * - `tight`: as a separator is written;
 * - `prose`: followed by a space, or inside brackets, as punctuation is;
 * - `inner`: inside 93,000, 9:30, `=>` or the 1,5 that answers a question;
 * - `cloze`: in a sentence with a deletion, which needs no second column.
 */
export type Boundary = 'certain' | 'tight' | 'prose' | 'inner' | 'cloze';

/** The share of rows that must agree before a third column is believed. */
const AGREEMENT = 0.8;

/** Whether it is one of the separators with which programs write columns. */
export function makesColumns(separator: string): boolean {
  return /^[\t,;|]$/.test(separator);
}

export function isFirm(boundary: Boundary): boolean {
  return boundary === 'certain' || boundary === 'tight';
}

export function hasCloze({ cells }: Row): boolean {
  return cells.some((cell) => /\{\{c\d/.test(cell));
}

/** Boundary N lies between cells N and N + 1. */
export function boundariesOf(row: Row, separator: string): Boundary[] {
  const { cells, quoted } = row;
  const isPunctuation = separator === ',' || separator === ';';
  const isCloze = separator !== '\t' && hasCloze(row);
  const [open, close] = isCloze ? ['{{', '}}'] : ['(', ')'];
  const lastClosing = cells.findLastIndex((cell) => cell.includes(close));
  const quotedCells = quoted && new Set(quoted);
  const boundaries: Boundary[] = [];
  for (let at = 0, isOpen = false; at + 1 < cells.length; at++) {
    const [left = '', right = ''] = [cells[at], cells[at + 1]];
    const [opened, closed] = [left.lastIndexOf(open), left.lastIndexOf(close)];
    if (opened !== closed) isOpen = opened > closed;
    const inBrackets = isOpen && at < lastClosing;
    const isProse = isPunctuation && (inBrackets || (/^[ \u00a0]/.test(right) && isFilled(right)));
    if (quotedCells?.has(at) || quotedCells?.has(at + 1)) boundaries.push('certain');
    else if (isCloze && (inBrackets || isProse || !makesColumns(separator))) boundaries.push('cloze');
    else if (/[?？]["'”’)]?$/.test(left.trimEnd().slice(-2))) boundaries.push('certain');
    else if (isInner(left, right, separator, boundaries.at(-1))) boundaries.push('inner');
    else boundaries.push(isProse ? 'prose' : 'tight');
  }
  return boundaries;
}

function isInner(left: string, right: string, separator: string, before: Boundary | undefined): boolean {
  if (/^[:=]$/.test(separator) && /^$|^[,;>/)-]/.test(left && right)) return true;
  if (!/^\d/.test(right)) return false;
  if (/^[:=]$|^ - $/.test(separator)) return /\d/.test(left.slice(-1));
  if (separator !== ',') return false;
  if (before === 'certain' && /^ ?-?\d+$/.test(left)) return true;
  const endsGroup = before === 'inner' ? left.length === 3 : /(?<![\d.])[1-9]\d{0,2}$/.test(left);
  return endsGroup && /^\d{3}(?!\d)/.test(right);
}

/** The most common of some counts, the smaller on a tie, and the share of them that it has. */
export function commonest(counts: readonly number[]): { count: number; share: number } {
  const times = new Map<number, number>();
  for (const count of counts) times.set(count, (times.get(count) ?? 0) + 1);
  const [count = 0, most = 0] = [...times].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [];
  return { count, share: most / Math.max(1, counts.length) };
}

/** How many columns a table with no header has, given that some of its separators may be part of the text. */
export function widthOf(allRows: readonly Row[], separator: string): number {
  const rows = allRows.filter(({ cells }) => cells.length > 1);
  const written = commonest(rows.map(({ cells }) => cells.length));
  if (!makesColumns(separator) || (written.count === 2 && written.share > 1 - AGREEMENT)) return 2;
  // Some people type a space after every separator.
  const isSpaced = ({ cells, quoted }: Row): boolean =>
    cells.every((cell, index) => index === 0 || /^(?: |$)/.test(cell) || quoted?.includes(index));
  const isOneAnswer = rows.length <= 2 && rows.some(({ cells }) => cells[0]?.endsWith('?'));
  if (separator === '\t' || (written.share === 1 && !isOneAnswer && shareOf(rows, isSpaced) === 1))
    return Math.max(2, written.count);
  const widths = rows.map((row) => boundariesOf(row, separator).filter(isFirm).length + 1);
  const firm = commonest(widths);
  if (written.share >= AGREEMENT && firm.count >= 3) return widths.includes(written.count) ? written.count : firm.count;
  return firm.share >= AGREEMENT ? Math.max(2, firm.count) : 2;
}

/**
 * A row's cells, with the separators that belong to its text put back, since neither cards.txt nor Quizlet quotes
 * them. Nothing, if the row could be split in more than one way.
 */
export function fitRow(row: Row, separator: string, width: number): readonly string[] | undefined {
  if (row.cells.length <= width && !hasCloze(row)) return row.cells;
  const cells = row.cells.slice(0, Math.max(width, row.cells.findLastIndex(isFilled) + 1));
  const boundaries = boundariesOf({ ...row, cells }, separator);
  const cutAt = (cuts: (boundary: Boundary, index: number) => boolean): string[] =>
    boundaries.reduce(
      (parts, boundary, index) => {
        parts.push((cuts(boundary, index) ? '' : parts.pop() + separator) + cells[index + 1]);
        return parts;
      },
      [cells[0] ?? ''],
    );
  if (boundaries.includes('cloze')) return cutAt(isFirm);
  if (cells.length <= width) return cells;
  const tests = [(b: Boundary) => b !== 'inner', isFirm, (b: Boundary) => b === 'certain'];
  const test = tests.find((candidate) => boundaries.filter(candidate).length === width - 1);
  if (test && /^[,;]$/.test(separator)) return cutAt(test);
  // A term seldom holds any separator but a comma, so the surplus belongs to the definition.
  if (separator === ',') return undefined;
  const first = Math.max(
    0,
    boundaries.findIndex((boundary) => boundary !== 'inner'),
  );
  return width === 2 ? cutAt((_, index) => index === first) : cells;
}
