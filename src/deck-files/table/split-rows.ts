import { checkCardCount, checkFieldLengths, LIMITS } from '../limits.ts';

export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number;
  /** Untrimmed, since a space after a comma says something about the comma. */
  readonly cells: readonly string[];
  /** The indexes of the cells that were in quotation marks. */
  readonly quoted?: readonly number[];
}

/** Lines that are no card still count here, so the limit on rows is looser than that on cards. */
const ROWS_PER_CARD = 2;

const MAX_LINE = 20 * LIMITS.fieldCharacters;

export function isFilled(cell: string | undefined): boolean {
  return cell !== undefined && /\S/.test(cell);
}

export function filledCells({ cells }: Row): number {
  return cells.filter(isFilled).length;
}

/**
 * Splits text into rows, leaving out the empty ones. A quotation mark quotes a cell only if it closes at the cell's
 * end. A CSV parser would not do: people and Quizlet write `"Hello" in French?` without quoting it.
 */
export function splitRows(text: string, separator: string, firstLine = 1): Row[] {
  const rows: Row[] = [];
  let line = firstLine;
  for (let at = 0; at < text.length; line++) {
    const plain = text.slice(at, lineEnd(text, at));
    if (plain.length > MAX_LINE) checkFieldLengths([plain], `Line ${line}`);
    const read = plain.includes('"') ? readQuotedRow(text, at, separator) : undefined;
    const row: Row = { line, cells: read?.cells ?? plain.split(separator), quoted: read?.quoted };
    if (row.cells.some(isFilled)) checkCardCount(rows.push(row) / ROWS_PER_CARD);
    const end = read?.end ?? at + plain.length;
    if (end > at + plain.length) line += text.slice(at, end).split('\n').length - 1;
    at = end + 1;
  }
  return rows;
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function readQuotedRow(
  text: string,
  start: number,
  separator: string,
): { cells: string[]; quoted: number[]; end: number } {
  const cells: string[] = [];
  const quoted: number[] = [];
  let endOfLine = lineEnd(text, start);
  for (let at = start; ; ) {
    const cell = readQuotedCell(text, at, separator);
    if (cell) {
      quoted.push(cells.length);
      if (cell.end > endOfLine) endOfLine = lineEnd(text, cell.end);
    }
    const length = cell ? cell.end - at : text.slice(at, endOfLine).indexOf(separator);
    const end = length < 0 ? endOfLine : at + length;
    cells.push(cell?.value ?? text.slice(at, end));
    // A copy drops the room that an array keeps for growth, which is most of a short row's memory.
    if (end >= endOfLine) return { cells: cells.slice(), quoted: quoted.slice(), end };
    at = end + separator.length;
  }
}

function readQuotedCell(text: string, start: number, separator: string): { value: string; end: number } | undefined {
  let open = start;
  while (text[open] === ' ') open++;
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  let end = close + 1;
  while (!text.startsWith(separator, end) && (text[end] === ' ' || text[end] === '\t')) end++;
  if (end < text.length && text[end] !== '\n' && !text.startsWith(separator, end)) return undefined;
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end };
}
