import type { Note } from '../../cards/note.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { fitRow, widthOf } from '../../tables/boundaries.ts';
import { namesAmong } from '../../tables/columns.ts';
import { excerpt, type Notices } from '../../tables/notices.ts';
import { readTable, type Table } from '../../tables/read-table.ts';
import { filledCells, type Row } from '../../tables/rows.ts';
import { CARDS, separatorName } from '../../tables/separator.ts';
import { boundedRows } from '../limits.ts';
import { LineProblems } from '../line-problems.ts';
import { type DeckReading, TableError, withNotices } from '../reading.ts';
import { assignColumns, type Columns, describeLayout, type TableOptions } from './columns.ts';
import { isQuestion, settleLoneLines } from './lone-lines.ts';
import { rowNote } from './row-note.ts';

const TOTAL =
  /^(?:(?:grand |sub)?totals?|totale|sum|summe|gesamt|suma|итого|合計|合计)(?: \p{L}+)?:?(?:,[-$€£\d.,% ]+)+$/iu;

/** Reads cards.txt, CSV, TSV or Quizlet's text. */
export function readTextTable(text: string, options: TableOptions): DeckReading {
  const names = namesAmong(options.front, options.back, options.tags);
  return readCards(readTable(text, CARDS, { ...options, names }), options);
}

export function readCards(table: Table, options: TableOptions): DeckReading {
  const { separator, names, notices } = table;
  const problems = new LineProblems();
  const settled = settleLoneLines(
    withoutTotal(boundedRows(table.rows()), notices),
    separator,
    options.loneLines,
    notices,
  );
  // Whoever asks for a third column has seen that there is one.
  const asked = Math.max(...[options.front, options.back, options.tags].map((choice) => Number(choice) || 0));
  const width = names.length > 1 ? names.length : Math.max(asked, widthOf(table.sample, separator ?? '\t'));
  const rows = settled.map((row) => {
    const cells =
      separator === undefined || (asked > 2 && names.length === 0) ? row.cells : fitRow(row, separator, width);
    if (cells) return cells === row.cells ? row : { line: row.line, cells };
    const mend = `Put quotation marks around each part that holds “${separator}”, or name the columns in a header row.`;
    problems.add(row.line, `could be split in more than one way: ${excerpt(row.cells.join(separator))}. ${mend}`);
    return row;
  });
  const columns = assignColumns(rows, names, options, [], notices);
  const layout = describeLayout(rows, names, columns, separator && separatorName(separator));
  const notes = notesOf(rows, columns, table, problems);
  try {
    problems.throwIfAny();
  } catch (error) {
    throw error instanceof WordkeepError ? new TableError(error, layout) : error;
  }
  const format = separator === undefined ? 'workbook' : 'table';
  return withNotices({ format, notes, media: [], warnings: [], layout }, notices.list());
}

function withoutTotal(rows: Row[], notices: Notices): Row[] {
  const last = rows.length > 2 ? rows.at(-1) : undefined;
  const text = last ? filledCells(last).join() : '';
  if (!last || text.length > 100 || !TOTAL.test(text)) return rows;
  notices.add(`Line ${last.line} was skipped as a total: ${excerpt(text)}. To keep it as a card, move it up.`);
  return rows.slice(0, -1);
}

/** A few half-filled rows are skipped and named. A question with no answer, or many such rows, are a mistake. */
function notesOf(
  rows: readonly Row[],
  columns: Columns,
  { separator, notices }: Table,
  problems: LineProblems,
): Note[] {
  const notes = rows.map((row) => rowNote(row, columns, 'text'));
  const lacks = ({ content }: Note): 'question' | 'answer' | undefined =>
    content.kind !== 'basic'
      ? undefined
      : content.front === ''
        ? 'question'
        : content.back === ''
          ? 'answer'
          : undefined;
  const whole = notes.filter((note) => !lacks(note));
  for (const [index, row] of rows.entries()) {
    const side = notes[index] && lacks(notes[index]);
    const shown = (): string => excerpt(filledCells(row).join(separator ?? ', '));
    const isBare = separator !== undefined && row.cells.length === 1;
    if (!side) {
      if (
        separator !== ',' ||
        row.quoted?.includes(columns.front) ||
        !/^\s*"[^"]+$/.test(row.cells[columns.front] ?? '')
      )
        continue;
      const problem = `opens a quotation mark that does not close before a comma: ${shown()}. Close it, or remove it.`;
      problems.add(row.line, problem);
    } else if (whole.length * 2 > rows.length && !isBare && !(separator && side === 'answer' && isQuestion(row))) {
      notices.addLine(row.line, `no ${side}, so skipped.`);
    } else {
      const name = separatorName(separator ?? '').replace(/^\W+$/, '“$&”');
      const where = isBare ? `after a ${name}` : `in column ${(side === 'answer' ? columns.back : columns.front) + 1}`;
      problems.add(row.line, `has no ${side}: ${shown()}. Write one ${where}, or remove the line.`);
    }
  }
  return whole;
}
