import { stripVTControlCharacters } from 'node:util';
import { refusalError } from '../../core/refusal.ts';
import { isPlayable, MAX_CLUE_LENGTH, MAX_SECRET_LENGTH, type Puzzle, tidyText } from '../../hangman/puzzle.ts';
import { decodeText } from '../../node/decode-text.ts';
import { readUserFile } from '../../node/read-user-file.ts';
import { boundariesOf, fitRow, widthOf } from '../../tables/boundaries.ts';
import { areWords, type Column, Columns, hasLetters, isLabel, type Kind, namesAmong } from '../../tables/columns.ts';
import { excerpt, type Notice } from '../../tables/notices.ts';
import { type ListOptions, readTable, type Table } from '../../tables/read-table.ts';
import { filledCells, isFilled, mostly, type Row, shareOf, widest } from '../../tables/rows.ts';

const MAX_BYTES = 16 * 2 ** 20;
/** How many rows of titles a table may have above it. */
const MOST_TITLES = 5;
/** Above a plain list. Other headings, such as "Secret", are as likely to be its first word. */
const LIST_TITLE = /^(?:(?:word|phrase|mot|palabra)s?|wort|wörter|word ?list)$/i;
const HEADING = /:$|^\[[^"]*\]$/;
/** `zebra, striped animal` or `cat, sea lion, dog`, but not `Easy come, easy go`. */
const LISTING = /^[^\s,]+, |^[^,]{1,20}(?:, [^,]{1,20}){3}/;
/** Two columns with none of the usual separators: `1 zebra`, `zebra (striped animal)`, `zebra -> striped animal`. */
const JOINED_COLUMNS = [
  /^(\d+) +(\p{L}[^\t,;|:=\n]*)$/gmu,
  /^([^\t,;|:=(\n]+) \(([^()\n]+)\) *$/gm,
  /^([\p{L}' -]{1,50}?)(?: ?(?:--+|[-=]>|→) ?|(?<! )(?:[–—]|- ))([\p{L}\d].*)$/gmu,
];
/** The cells of `Animals: cat, dog, sea lion`. */
const GROUP = /^\p{Lu}[^\t]*\t(?:[^,]{1,15}, ){2,}[^,]{1,15}$/u;
const NO_SECRETS: readonly Kind[] = ['grammar', 'category', 'sentences'];

/** Reads a word or a phrase a line, or a table of them with their clues. */
export function readSecretFile(path: string, options: ListOptions = {}): { puzzles: Puzzle[]; notices: Notice[] } {
  const { text, notices } = decodeText(readUserFile(path, MAX_BYTES), options.encoding);
  if (text.includes('\0')) throw refusalError('bad-word-list/secrets', { path });
  const top = text.slice(0, 5000).trim().split('\n');
  const isListing = /\.csv$/i.test(path) || shareOf(top, (line) => LISTING.test(line)) > 0.8;
  const kind = { isList: true, prose: isListing ? 0.85 : 0.4, otherwise: '\t' };
  const joined =
    options.separator === undefined && top.length > 1 && JOINED_COLUMNS.find((pattern) => splitsAll(pattern, top));
  const split = joined ? text.replace(joined, '$1\t$2') : text;
  const table = readTable(stripVTControlCharacters(split), kind, { ...options, names: namesAmong(options.wordColumn) });
  const example = joined && top[0]?.replace(joined, '$1 | $2');
  if (example) table.notices.add(`Each line was split in two, as in ${excerpt(example)}.`, 'separator');
  const isTitle = titleTest(table);
  const puzzlesOf = weighLayout({ ...table, sample: table.sample.filter((row) => !isTitle(row)) }, options);

  const rule = `a secret needs a letter, and at most ${MAX_SECRET_LENGTH} characters`;
  const puzzles: Puzzle[] = [];
  for (const row of table.rows()) {
    if (isTitle(row)) table.notices.addLine(row.line, 'skipped as a title.');
    for (const puzzle of isTitle(row) ? [] : puzzlesOf(row)) {
      if (isPlayable(puzzle.secret)) puzzles.push(puzzle);
      else if (/[^\s,;"]/.test(row.cells.join(''))) table.notices.addLine(row.line, `skipped, since ${rule}.`);
    }
  }
  if (puzzles.length === 0) throw refusalError('empty-word-list/secrets', { path, max: MAX_SECRET_LENGTH });
  return { puzzles, notices: [...notices, ...table.notices.list()] };
}

/** A number is a column only if it counts the lines: `101 Dalmatians` is whole. */
function splitsAll(pattern: RegExp, lines: readonly string[]): boolean {
  return mostly(lines, (line, at) => line.search(pattern) === 0 && (Number.parseInt(line, 10) || at + 1) === at + 1);
}

function titleTest({ sample, names }: Table): (row: Row) => boolean {
  const hasClue = (row: Row): boolean => filledCells(row).length > 1;
  const first = sample.findIndex(hasClue);
  const isTable = first > 0 && first <= MOST_TITLES && sample.length > 2 * first && sample.slice(first).every(hasClue);
  const isTitled = sample.length > 1 && LIST_TITLE.test(sample[0]?.cells.join('').trim() ?? '');
  const start = sample[names.length > 0 ? 0 : isTable ? first : Number(isTitled)]?.line ?? 0;
  return (row) => row.line < start || (!hasClue(row) && HEADING.test(row.cells[0]?.trim() ?? ''));
}

/** Finds where a row has its secret and its clue. */
function weighLayout(table: Table, { wordColumn }: ListOptions): (row: Row) => Puzzle[] {
  const { separator = '\t', names, sample, notices } = table;
  const everyCell = (row: Row): Puzzle[] => filledCells(row).map((cell) => puzzleOf(cell));
  if (wordColumn === 'all') return everyCell;
  const width = names.length > 1 ? names.length : Math.max(Number(wordColumn) || 0, widthOf(sample, separator));
  const cellsOf = (row: Row): readonly string[] =>
    fitRow(row, separator, width) ?? [...row.cells.slice(0, width - 1), row.cells.slice(width - 1).join(separator)];
  const rows = sample.map((row) => ({ ...row, cells: cellsOf(row) }));
  const columns = new Columns(rows, names, widest(rows, names));
  const stated = columns.chosen(wordColumn) ?? columns.named('word', 'answer');
  const doubt = (text: string): void => notices.add(text, 'wordColumn');
  const isOpen = !stated && names.length === 0;

  const cells = sample.flatMap(filledCells);
  const isGrid = isOpen && !columns.all.some(isAside) && holdsOnlySecrets(sample, separator);
  if (isGrid && (rows.length > 1 || cells.length < 4)) doubt('Each cell was read as a secret, and none as a clue.');
  if (isGrid || (isOpen && separator === ' ')) return everyCell;
  if (isOpen && cells.length === 1 && /^(?:\p{Ll}+ ){3}/u.test(cells[0] ?? ''))
    notices.add('The line was read as one phrase, not split at its spaces.', 'separator');
  if (isOpen && separator === ':' && mostly(rows, ({ cells }) => GROUP.test(cells.join('\t')))) {
    doubt('Each line was read as a category and its secrets.');
    return (row) => {
      const [clue = '', secrets = ''] = cellsOf(row);
      return secrets.split(',').map((secret) => puzzleOf(secret, clue));
    };
  }

  const namedClue = columns.named('clue') ?? columns.named('meaning', 'question');
  for (const column of columns.free) if (!hasLetters(column.values)) columns.take(column);
  const secret = (stated ?? columns.first(NO_SECRETS))?.index ?? 0;
  const others = [...columns.free].filter((column) => !isAside(column));
  const isGuess = columns.passed.size > 0 || (others.length > 1 && areWords(others[0]?.values ?? []));
  if (!stated && isGuess)
    doubt(`Column ${secret + 1} was read as the secrets${names[secret] ? `: ${excerpt(names[secret])}` : ''}.`);
  const clue = (namedClue ?? others[0] ?? [...columns.free][0])?.index ?? -1;
  return (row) => {
    const fitted = cellsOf(row);
    return [puzzleOf(fitted[secret], fitted[clue])];
  };
}

/** Whether the cells are all alike, mostly single words, and more than two to a row. */
function holdsOnlySecrets(sample: readonly Row[], separator: string): boolean {
  const rows = sample.map((row) => ({ ...row, cells: row.cells.filter(isFilled) }));
  const cells = rows.flatMap(filledCells);
  const isEven = rows.every((row) => new Set(boundariesOf(row, separator)).size < 2);
  return isEven && widest(rows, []) > 2 && cells.every(isLabel) && shareOf(cells, (cell) => !cell.includes(' ')) > 0.7;
}

function isAside({ role, kind }: Column): boolean {
  return /number|grammar|category/.test(role ?? kind ?? '');
}

/** A spreadsheet pads a list's lines with separators. */
function puzzleOf(secret = '', clue = ''): Puzzle {
  return {
    secret: tidyText(secret.slice(0, MAX_CLUE_LENGTH).replace(/[\s,;]+$/, '')),
    clue: tidyText(clue.slice(0, MAX_CLUE_LENGTH)) || undefined,
  };
}
