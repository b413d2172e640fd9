import type { Note } from '../../cards/note.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { checkCardCount } from '../limits.ts';
import { excerpt, LineProblems, namedLines } from '../line-problems.ts';
import { type DeckReading, TableError } from '../reading.ts';
import { boundariesOf, isFirm } from './boundaries.ts';
import { chooseSeparator, makesColumns, parseSeparator, separatorName } from './choose-separator.ts';
import {
  assignColumns,
  type Columns,
  chosenNames,
  describeLayout,
  type TableOptions,
  withGuessedCategory,
} from './columns.ts';
import { fitColumns } from './fit-columns.ts';
import { findHeader, isHeader, isQuestion, titlesAbove, titleWarning } from './header.ts';
import { markdownTable, tidyPastedText, withOneDash } from './pasted-text.ts';
import { rowNote } from './row-note.ts';
import { filledCells, isFilled, type Row, splitRows } from './split-rows.ts';

/** Reads cards.txt, CSV, TSV or Quizlet's text. */
export function readTextTable(source: string, options: TableOptions): DeckReading {
  // Excel reads and writes a first line such as `sep=;`.
  const [hint = '', hinted] = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, 100)) ?? [];
  const text = tidyPastedText(source.replace(hint, ''));
  const table =
    options.separator === undefined || parseSeparator(options.separator) === '|' ? markdownTable(text) : undefined;
  if (table) return readRows(splitRows(table, '|'), '|', { ...options, header: options.header ?? true });
  const given = options.separator ?? hinted;
  const separator = given === undefined ? chooseSeparator(text) : parseSeparator(given);
  return readRows(splitRows(withOneDash(text, separator), separator), separator, options);
}

/** Turns rows into notes. A worksheet's rows have no separator, since its cells are never in doubt. */
export function readRows(allRows: readonly Row[], separator: string | undefined, options: TableOptions): DeckReading {
  const warnings: string[] = [];
  const problems = new LineProblems();
  const { names, body } = takeHeading(withoutComments(allRows, separator, warnings), options, warnings);
  const rows = separator === undefined ? body : splitBody(body, separator, names, options, warnings, problems);
  const assigned = assignColumns(rows, names, options);
  const columns = names.length === 0 ? withGuessedCategory(assigned, rows) : assigned;
  const layout = describeLayout(rows, names, columns, separator && separatorName(separator));
  if (options.front === undefined && names.length === 0 && startsWithRowNumbers(rows)) {
    warnings.push('Column 1 only counts the rows, yet it is the front. If that is wrong, choose other columns.');
  }
  const notes = rows.map((row) => checkedNote(row, columns, separator, problems));
  try {
    problems.throwIfAny();
  } catch (error) {
    throw error instanceof WordkeepError ? new TableError(error, layout) : error;
  }
  return { format: separator === undefined ? 'workbook' : 'table', notes, media: [], warnings, layout };
}

function startsWithRowNumbers(rows: readonly Row[]): boolean {
  return rows.length > 2 && rows.every((row, index) => row.cells[0]?.trim() === `${index + 1}` && filledCells(row) > 2);
}

/** `# Week 3` is a comment, while `#FF0000,red` and `# of legs on a spider?,8` are cards. */
function withoutComments(rows: readonly Row[], separator: string | undefined, warnings: string[]): Row[] {
  const doubtful: number[] = [];
  const kept = rows.filter((row, index) => {
    const first = row.cells[0]?.trim() ?? '';
    if (!first.startsWith('#') || row.quoted?.includes(0)) return true;
    if (filledCells(row) < 2) return false;
    if (separator === undefined || (index === 0 && isHeader(row))) return true;
    const boundaries = boundariesOf(row, separator);
    if (!boundaries.some(isFirm)) return false;
    if (boundaries.includes('question') || !/^#+ /.test(first)) return true;
    doubtful.push(row.line);
    return false;
  });
  if (doubtful.length > 0) {
    warnings.push(
      `${namedLines(doubtful)}: skipped as a comment. To keep such a card, put its front in quotation marks.`,
    );
  }
  return kept;
}

/** Takes off the header and any title. */
function takeHeading(
  rows: readonly Row[],
  options: TableOptions,
  warnings: string[],
): { names: readonly string[]; body: Row[] } {
  const found = options.header === false ? undefined : findHeader(rows, chosenNames(options));
  const start = found ?? titlesAbove(rows).length;
  warnings.push(...rows.slice(0, start).map(titleWarning));
  const header = found !== undefined || options.header ? rows[start]?.cells : undefined;
  if (!header) return { names: [], body: rows.slice(start) };
  const body = rows.slice(start + 1).filter(({ cells }) => cells[0] !== header[0] || cells.join() !== header.join());
  return { names: header, body };
}

function splitBody(
  body: readonly Row[],
  separator: string,
  names: readonly string[],
  options: TableOptions,
  warnings: string[],
  problems: LineProblems,
): readonly Row[] {
  const wraps = separator === '\t' || !makesColumns(separator);
  const rows = wraps ? joinWrappedLines(body, warnings) : body;
  checkCardCount(rows.length);
  // Whoever asks for a third column has seen that there is one.
  const asksForMore = names.length === 0 && [options.front, options.back].some((choice) => Number(choice) > 2);
  return asksForMore ? rows : fitColumns(rows, separator, names.length > 1 ? names.length : undefined, problems);
}

/** Quizlet writes a line break in a definition as it is, so a line with no separator goes on from the one before. */
function joinWrappedLines(rows: readonly Row[], warnings: string[]): Row[] {
  const joined: { line: number; cells: string[]; quoted?: readonly number[] }[] = [];
  const wrapped: number[] = [];
  for (const row of rows) {
    const above = joined.at(-1)?.cells;
    if (above && above.length > 1 && row.cells.length === 1 && !isQuestion(row) && !row.cells[0]?.includes('{{c')) {
      above[above.length - 1] += `\n${row.cells[0]?.trimEnd()}`;
      wrapped.push(row.line);
    } else {
      joined.push({ ...row, cells: [...row.cells] });
    }
  }
  if (wrapped.length > 0) warnings.push(`${namedLines(wrapped)}: no separator, so read as more of the answer above.`);
  return joined;
}

function checkedNote(row: Row, columns: Columns, separator: string | undefined, problems: LineProblems): Note {
  const note = rowNote(row, columns, 'text');
  const { content } = note;
  if (content.kind !== 'basic') return note;
  const shown = (): string => excerpt(row.cells.filter(isFilled).join(separator ?? ', '));
  if (content.front === '') {
    problems.add(
      row.line,
      `has no question: ${shown()}. Write one in column ${columns.front + 1}, or remove the line.`,
    );
  } else if (content.back === '') {
    const where =
      separator === undefined || row.cells.length > 1
        ? `in column ${columns.back + 1}`
        : `after a ${describe(separator)}`;
    problems.add(row.line, `has no answer: ${shown()}. Write one ${where}, or remove the line.`);
  } else if (!row.quoted?.includes(columns.front) && /^"[^"]*$/.test(content.front) && separator === ',') {
    problems.add(
      row.line,
      `opens a quotation mark that does not close before a comma: ${shown()}. Close it, or remove it.`,
    );
  }
  return note;
}

function describe(separator: string): string {
  const name = separatorName(separator);
  return name === separator ? `“${separator}”` : name;
}
