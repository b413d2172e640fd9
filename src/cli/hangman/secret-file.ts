import { stripVTControlCharacters } from 'node:util';
import { decodeText } from '../../core/decode-text.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { counted } from '../../core/text.ts';
import { splitRows } from '../../deck-files/table/split-rows.ts';
import { isPlayable, MAX_CLUE_LENGTH, MAX_SECRET_LENGTH, type Puzzle, tidyText } from '../../hangman/puzzle.ts';
import { readUserFile } from '../../node/read-user-file.ts';

const MAX_BYTES = 16 * 2 ** 20;
/** An empty row, as a spreadsheet may write it, a comment, or a Markdown fence. */
const IGNORED = /^(?:[\s,;"]*$|\s*#|sep=.$|```)/;
const LIST_MARKER = /^\s*(?:[-*•]|\d{1,3}[.)])\s+/;
/** Above a plain list. Other headings, such as "Secret", are as likely to be its first word. */
const LIST_HEADING = /^(?:word|phrase)s?:?$/i;
const SECRET_HEADING = /^(?:word|phrase|secret|answer|term)s?$/i;
const CLUE_HEADING = /^(?:clue|hint|question|definition|meaning)s?$/i;
/** How many rows of titles a table may have above it. */
const MOST_TITLES = 5;

interface SecretFile {
  readonly puzzles: Puzzle[];
  /** A sentence for each kind of line that was passed over. */
  readonly warnings: string[];
}

/** Reads a word or a phrase a line, or a table of them with their clues. */
export function readSecretFile(path: string): SecretFile {
  const text = decodeText(readUserFile(path, MAX_BYTES));
  if (text.includes('\0')) {
    throw new WordkeepError('bad-word-list', `${path} is not a text file. Save it as plain text, a word a line.`);
  }
  const rows = rowsOf(text, /\.csv$/i.test(path));
  const { start, titles, isReversed } = layoutOf(rows.map(({ cells }) => cells));
  const all = rows.slice(start).map(({ line, cells }) => {
    const [secret = '', clue] = isReversed ? [cells[1], cells[0]] : cells;
    return { line, secret, clue: clue || undefined };
  });
  const puzzles = all.filter(({ secret }) => isPlayable(secret)).map(({ secret, clue }) => ({ secret, clue }));
  const unplayable = all.filter(({ secret }) => !isPlayable(secret));
  const rule = `a secret needs a letter, and at most ${MAX_SECRET_LENGTH} characters`;
  if (puzzles.length === 0) throw new WordkeepError('empty-word-list', `${path} has no word to guess: ${rule}.`);
  const [first] = unplayable;
  const warnings = [
    ...(titles > 0 ? [`Skipped ${counted(titles, 'line')} at the top, as a title.`] : []),
    ...(first ? [`Skipped ${counted(unplayable.length, 'line')}, first line ${first.line}: ${rule}.`] : []),
  ];
  return { puzzles, warnings };
}

/** A phrase may have a comma, so outside a CSV file one splits cells only where most lines have it with no space after. */
function rowsOf(text: string, isCsv: boolean): { line: number; cells: string[] }[] {
  const lines = text.split('\n').map((line) => (IGNORED.test(line) ? '' : line.replace(LIST_MARKER, '')));
  const filled = lines.filter(Boolean);
  const splitsMost = (mark: string): boolean =>
    filled.filter((line) => new RegExp(isCsv ? mark : `${mark}\\S`).test(line)).length > filled.length / 2;
  const separator =
    ['\t', ';', ','].find(splitsMost) ?? (filled.some((line) => line.includes('\t')) ? '\t' : undefined);
  const table = separator ? lines : lines.map(withoutEmptyCells);
  return splitRows(table.join('\n'), separator ?? '\t').map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, 2).map(cellText),
  }));
}

function layoutOf(rows: readonly string[][]): { start: number; titles: number; isReversed: boolean } {
  const heads = (secret = '', clue = ''): boolean => SECRET_HEADING.test(secret) && CLUE_HEADING.test(clue);
  const header = rows.slice(0, MOST_TITLES + 1).findIndex(([a, b]) => heads(a, b) || heads(b, a));
  if (header >= 0) return { start: header + 1, titles: 0, isReversed: CLUE_HEADING.test(rows[header]?.[0] ?? '') };
  if (rows.length > 1 && LIST_HEADING.test(rows[0]?.join('') ?? '')) return { start: 1, titles: 1, isReversed: false };
  const first = rows.findIndex(([, clue]) => clue);
  const isTable =
    first > 0 && first <= MOST_TITLES && rows.length > 2 * first && rows.slice(first).every(([, clue]) => clue);
  return { start: isTable ? first : 0, titles: isTable ? first : 0, isReversed: false };
}

function withoutEmptyCells(line: string): string {
  return line.slice(0, MAX_CLUE_LENGTH).replace(/[\s,;]+$/, '');
}

function cellText(cell: string): string {
  return tidyText(stripVTControlCharacters(cell.slice(0, MAX_CLUE_LENGTH)));
}
