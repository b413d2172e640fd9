import { stripVTControlCharacters } from 'node:util';
import { WordkeepError } from '../../core/refusal.ts';
import { isPlayable, MAX_CLUE_LENGTH, MAX_SECRET_LENGTH, type Puzzle, tidyText } from '../../hangman/puzzle.ts';
import { decodeText } from '../../node/decode-text.ts';
import { readUserFile } from '../../node/read-user-file.ts';
import { boundariesOf, fitRow, widthOf } from '../../tables/boundaries.ts';
import { columnWithRole, readName } from '../../tables/column-names.ts';
import { chosenColumn, isLabel, kindOfColumn, namesAmong } from '../../tables/columns.ts';
import { excerpt, type Notice } from '../../tables/notices.ts';
import { type ListOptions, readTable, type Table } from '../../tables/read-table.ts';
import { columnOf, filledCells, type Row, shareOf } from '../../tables/rows.ts';

const MAX_BYTES = 16 * 2 ** 20;
/** How many rows of titles a table may have above it. */
const MOST_TITLES = 5;
/** Above a plain list. Other headings, such as "Secret", are as likely to be its first word. */
const LIST_HEADING = /^(?:word|phrase)s?$|:$/i;
/** `zebra, striped animal` or `cat, sea lion, dog`, but not `Easy come, easy go`. */
const LISTING = /^[^\s,]+, |^[^,]{1,20}(?:, [^,]{1,20}){3}/;

/** Reads a word or a phrase a line, or a table of them with their clues. */
export function readSecretFile(path: string, options: ListOptions = {}): { puzzles: Puzzle[]; notices: Notice[] } {
  const { text, notices } = decodeText(readUserFile(path, MAX_BYTES), options.encoding);
  if (text.includes('\0')) {
    throw new WordkeepError('bad-word-list', `${path} is not a text file. Save it as plain text, a word a line.`);
  }
  const top = text.slice(0, 5000).trim().split('\n');
  const isListing = /\.csv$/i.test(path) || shareOf(top, (line) => LISTING.test(line)) > 0.8;
  const kind = { isList: true, prose: isListing ? 0.85 : 0.4, otherwise: '\t' };
  const table = readTable(stripVTControlCharacters(text), kind, { ...options, names: namesAmong(options.wordColumn) });
  const [first] = withoutTitles(table);
  const puzzlesOf = weighLayout(
    { ...table, sample: table.sample.filter(({ line }) => line >= (first?.line ?? 0)) },
    options,
  );

  const rule = `a secret needs a letter, and at most ${MAX_SECRET_LENGTH} characters`;
  const puzzles: Puzzle[] = [];
  for (const row of table.rows()) {
    for (const puzzle of row.line < (first?.line ?? 0) ? [] : puzzlesOf(row)) {
      if (isPlayable(puzzle.secret)) puzzles.push(puzzle);
      else if (/[^\s,;"]/.test(row.cells.join(''))) table.notices.addLine(row.line, `skipped, since ${rule}.`);
    }
  }
  if (puzzles.length === 0) throw new WordkeepError('empty-word-list', `${path} has no word to guess: ${rule}.`);
  return { puzzles, notices: [...notices, ...table.notices.list()] };
}

function withoutTitles({ sample, names, notices }: Table): readonly Row[] {
  const hasClue = (row: Row): boolean => filledCells(row).length > 1;
  const first = sample.findIndex(hasClue);
  const isTable = first > 0 && first <= MOST_TITLES && sample.length > 2 * first && sample.slice(first).every(hasClue);
  const isHeaded = sample.length > 1 && LIST_HEADING.test(sample[0]?.cells.join('').trim() ?? '');
  const count = names.length > 0 ? 0 : isTable ? first : Number(isHeaded);
  for (const { line } of sample.slice(0, count)) notices.addLine(line, 'skipped as a title.');
  return sample.slice(count);
}

/** Finds where a row has its secret and its clue. */
function weighLayout(table: Table, { wordColumn }: ListOptions): (row: Row) => Puzzle[] {
  const { separator = '\t', names, sample, notices } = table;
  const everyCell = (row: Row): Puzzle[] => filledCells(row).map((cell) => ({ secret: secretOf(cell) }));
  if (wordColumn === 'all') return everyCell;
  const width = names.length > 1 ? names.length : Math.max(Number(wordColumn) || 0, widthOf(sample, separator));
  const cellsOf = (row: Row): readonly string[] =>
    fitRow(row, separator, width) ?? [...row.cells.slice(0, width - 1), row.cells.slice(width - 1).join(separator)];
  const rows = sample.map((row) => ({ ...row, cells: cellsOf(row) }));
  const columns = Array.from({ length: Math.min(width, 20) }, (_, index) => columnOf(rows, index));
  const used = columns.map((_, index) => index).filter((index) => columns[index]?.some(Boolean));
  const isAside = (index: number): boolean =>
    columns[index]?.every((cell) => !/\p{L}/u.test(cell)) ||
    /number|grammar|category/.test(readName(names[index] ?? '')?.role ?? kindOfColumn(columns[index] ?? []) ?? '');
  const isWords = (index = -1): boolean => shareOf(columns[index] ?? [], (cell) => /^\S+$/.test(cell)) >= 0.8;

  const stated = chosenColumn(wordColumn, names, width) ?? columnWithRole(names, 'word', 'answer');
  const isGrid =
    sample.every((row) => filledCells(row).every(isLabel) && new Set(boundariesOf(row, separator)).size < 2) &&
    sample.some((row) => filledCells(row).length > 2);
  const cells = sample.flatMap(filledCells);
  if (
    stated === undefined &&
    names.length === 0 &&
    isGrid &&
    !used.some(isAside) &&
    shareOf(cells, (cell) => !cell.includes(' ')) > 0.7
  ) {
    if (sample.length > 1 || cells.length < 4)
      notices.add('Each cell was read as a secret, and none as a clue.', 'wordColumn');
    return everyCell;
  }
  const namedClue = columnWithRole(names, 'clue') ?? columnWithRole(names, 'meaning', 'question');
  const main = used.filter((index) => !isAside(index) && index !== namedClue);
  const isReversed =
    isWords(main[1]) && shareOf(columns[main[0] ?? 0] ?? [], (cell) => !isLabel(cell) || / .* /.test(cell)) >= 0.8;
  const secret = stated ?? main[isReversed ? 1 : 0] ?? used[0] ?? 0;
  const lettered = used.filter((index) => index !== secret && columns[index]?.some((cell) => /\p{L}/u.test(cell)));
  const clue = [namedClue, ...main, ...lettered].find((index) => index !== undefined && index !== secret) ?? -1;
  const isOneLine = sample.length === 1 && used.length === 1 && /^(?:\p{Ll}+ ){3}/u.test(cells[0] ?? '');
  if (isOneLine && stated === undefined)
    notices.add('The line was read as one phrase, not split at its spaces.', 'separator');
  if (
    stated === undefined &&
    (lettered.some((index) => index < secret && index !== namedClue) || (main.length > 2 && isWords(main[1])))
  ) {
    notices.add(
      `Column ${secret + 1} was read as the secrets${names[secret] ? `: ${excerpt(names[secret])}` : ''}.`,
      'wordColumn',
    );
  }
  if (separator === ' ' && stated === undefined) return everyCell;
  return (row) => {
    const fitted = cellsOf(row);
    return [
      {
        secret: secretOf(fitted[secret] ?? ''),
        clue: tidyText(fitted[clue]?.slice(0, MAX_CLUE_LENGTH) ?? '') || undefined,
      },
    ];
  };
}

/** A spreadsheet pads a list's lines with separators. */
function secretOf(cell: string): string {
  return tidyText(cell.slice(0, MAX_CLUE_LENGTH).replace(/[\s,;]+$/, ''));
}
