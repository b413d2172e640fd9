import { excerpt, type LineProblems } from '../line-problems.ts';
import { type Boundary, boundariesOf, commonest, cutAt, isFirm } from './boundaries.ts';
import { makesColumns } from './choose-separator.ts';
import { isFilled, type Row } from './split-rows.ts';

/** The share of rows that must agree before a third column is believed. */
const AGREEMENT = 0.8;

/**
 * Decides which separators divide columns and which belong to the text, since neither cards.txt nor Quizlet quotes
 * them. `headerWidth` is the number of columns where a header states it.
 */
export function fitColumns(
  rows: readonly Row[],
  separator: string,
  headerWidth: number | undefined,
  problems: LineProblems,
): Row[] {
  const width = headerWidth ?? widthOf(rows, separator);
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const cells = fit(withoutPadding(row, width), separator, width);
    if (!cells) {
      const mend = `Put quotation marks around each part that holds “${separator}”, or name the columns in a header row.`;
      problems.add(row.line, `could be split in more than one way: ${excerpt(row.cells.join(separator))}. ${mend}`);
    }
    return { line: row.line, cells: cells ?? row.cells };
  });
}

function withoutPadding(row: Row, width: number): Row {
  return { ...row, cells: row.cells.slice(0, Math.max(width, row.cells.findLastIndex(isFilled) + 1)) };
}

function widthOf(allRows: readonly Row[], separator: string): number {
  const rows = allRows.filter(({ cells }) => cells.length > 1);
  const written = commonest(rows.map(({ cells }) => cells.length));
  if (!makesColumns(separator) || (written.count === 2 && written.share > 1 - AGREEMENT)) return 2;
  if (separator === '\t') return Math.max(2, written.count);
  if (written.share === 1 && rows.length > 2 && rows.every(isSpaced)) return written.count;
  const boundaries = rows.map((row) => boundariesOf(row, separator));
  const firm = commonest(boundaries.map((row) => row.filter(isFirm).length + 1));
  const isEven = written.share >= AGREEMENT;
  if (isEven && firm.count >= 3)
    return boundaries.some((row) => isAllFirm(row, written.count)) ? written.count : firm.count;
  return firm.share >= AGREEMENT ? Math.max(2, firm.count) : 2;
}

/** Some people type a space after every separator. */
function isSpaced({ cells, quoted }: Row): boolean {
  return cells.every((cell, index) => index === 0 || /^(?: |$)/.test(cell) || quoted?.includes(index));
}

function isAllFirm(boundaries: readonly Boundary[], width: number): boolean {
  return boundaries.length === width - 1 && boundaries.every(isFirm);
}

function fit(row: Row, separator: string, width: number): readonly string[] | undefined {
  if (row.cells.length <= width) return row.cells;
  const boundaries = boundariesOf(row, separator);
  const tests: ((boundary: Boundary) => boolean)[] = [
    (boundary) => boundary !== 'number',
    isFirm,
    (boundary) => boundary === 'certain' || boundary === 'question',
  ];
  if (separator === ',' || separator === ';') {
    const test = tests.find((candidate) => boundaries.filter(candidate).length === width - 1);
    if (test) return cutAt(row, separator, (index) => test(boundaries[index] ?? 'tight'));
  }
  // A term seldom holds any separator but a comma, so the surplus belongs to the definition.
  if (separator === ',') return undefined;
  return width === 2 ? cutAt(row, separator, (index) => index === 0) : row.cells;
}
