export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number;
  /** Untrimmed, since a space after a comma says something about the comma. */
  readonly cells: readonly string[];
  /** The indexes of the cells that were in quotation marks. */
  readonly quoted?: readonly number[];
}

interface Splitting {
  readonly firstLine?: number;
  /** Whether a quotation mark at a cell's start quotes the cell. Left out, each case is weighed. */
  readonly quotes?: boolean;
  /** Called where two quotation marks may or may not make one cell of several rows. */
  readonly onDoubt?: (line: number, isQuoted: boolean) => void;
}

export function isFilled(cell: string | undefined): boolean {
  return cell !== undefined && /\S/.test(cell);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(isFilled).map((cell) => cell.trim());
}

/** A row as it was written, less any quotation marks. */
export function textOf({ cells }: Row, separator: string): string {
  return (cells.length > 1 ? cells.join(separator) : (cells[0] ?? '')).trim();
}

/** The values in a column, trimmed, with the empty ones. */
export function columnOf(rows: readonly Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index]?.trim() ?? '');
}

/** The share of the items that pass a test, from 0 to 1. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Whether nine in ten of the items pass a test. */
export function mostly<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean {
  return shareOf(items, test) >= 0.9;
}

/** How many columns have a name or a value. */
export function widest(rows: readonly Row[], names: readonly string[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.findLastIndex(isFilled) + 1), names.length);
}

/**
 * Splits text into rows, leaving out the empty ones. A quotation mark quotes a cell only if it closes at the cell's
 * end. A CSV parser would not do: people and Quizlet write `"Hello" in French?` without quoting it.
 */
export function* splitRows(text: string, separator: string, splitting: Splitting = {}): Generator<Row> {
  const { firstLine = 1, quotes, onDoubt } = splitting;
  for (let at = 0, line = firstLine; at < text.length; line++) {
    let source = text.slice(at, lineEnd(text, at));
    let row: Row = { line, cells: source.includes(separator) ? source.split(separator) : [source] };
    if (quotes !== false && source.includes('"')) {
      const { end, ...read } = readQuotedRow(text, at, separator);
      const lines = text.slice(at, end).split('\n');
      const isDoubtful = quotes === undefined && lines.length > 1 && areRows(lines, separator);
      // Programs that write commas and semicolons quote. People and Quizlet do not.
      const isQuoted = !isDoubtful || (/^[,;]$/.test(separator) && !row.cells.some((cell) => cell.trim() === '"'));
      if (isDoubtful) onDoubt?.(line, isQuoted);
      if (isQuoted) [row, source, line] = [{ line, ...read }, text.slice(at, end), line + lines.length - 1];
    }
    if (row.cells.some(isFilled)) yield row;
    at += source.length + 1;
  }
}

/** Whether the lines that quotation marks join would each make a row of their own, if the marks were only text. */
function areRows(lines: readonly string[], separator: string): boolean {
  const last = lines.at(-1) ?? '';
  const closesInFirstCell = /^[^"]+"/.test(last) && last.indexOf('"') < last.indexOf(separator);
  const isRow = (line: string): boolean => {
    const [first, second = ''] = line.split(separator, 2);
    return isFilled(first) && isFilled(second) && !(/^[,;]$/.test(separator) && second.startsWith(' '));
  };
  return !closesInFirstCell && lines.filter(isFilled).every(isRow);
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function readQuotedRow(text: string, start: number, separator: string): Omit<Row, 'line'> & { end: number } {
  const cells: string[] = [];
  const quoted: number[] = [];
  let endOfLine = lineEnd(text, start);
  for (let at = start; ; ) {
    const cell = readQuotedCell(text, at, separator);
    if (cell) quoted.push(cells.length);
    if (cell && cell.end > endOfLine) endOfLine = lineEnd(text, cell.end);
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
  while (text[open] === ' ' && !text.startsWith(separator, open)) open++;
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  let end = close + 1;
  while (!text.startsWith(separator, end) && (text[end] === ' ' || text[end] === '\t')) end++;
  if (end < text.length && text[end] !== '\n' && !text.startsWith(separator, end)) return undefined;
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end };
}
