import { WordkeepError } from '../../core/refusal.ts';
import { columnWithRole, type Role, readName } from '../../tables/column-names.ts';
import { chosenColumn, isLabel, kindOfColumn } from '../../tables/columns.ts';
import { excerpt, type Notices } from '../../tables/notices.ts';
import type { ReadingOptions } from '../../tables/read-table.ts';
import { columnOf, isFilled, type Row, shareOf } from '../../tables/rows.ts';
import { LIMITS } from '../limits.ts';
import type { TableLayout } from '../reading.ts';
import type { LoneLines } from './lone-lines.ts';

/** What a user may say about a table of cards, where the guess would be wrong. */
export interface TableOptions extends ReadingOptions {
  /** A column's name in the header, or its number from 1. */
  readonly front?: string;
  readonly back?: string;
  /** A column, or `none`. */
  readonly tags?: string;
  /** What a line with no separator is: skipped, the start of the front below, or the rest of the back above. */
  readonly loneLines?: LoneLines;
}

/** Indexes from 0. */
export interface Columns {
  readonly front: number;
  readonly back: number;
  readonly extra: readonly number[];
  /** Several tags in a cell. */
  readonly tags?: number;
  /** One tag in a cell. */
  readonly category?: number;
  readonly guid?: number;
}

/** A column with one of these roles is a side of the card only if no other is left. */
const ASIDES: readonly (Role | undefined)[] = ['number', 'grammar', 'category', 'detail', 'clue'];
const HOLDS = { number: 'ids or row numbers', grammar: 'parts of speech', category: 'categories' };
/** In a deck up to this long, a category may well occur only once. */
const SHORT_DECK = 20;

function tableWidth(rows: readonly Row[], names: readonly string[] = []): number {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(isFilled) + 1), names.length);
  if (width <= LIMITS.columns) return width;
  throw new WordkeepError('deck-too-large', `The table is over the limit of ${LIMITS.columns} columns.`);
}

/**
 * Gives each column its part, by the user's choice, else by its name, else by its place. Those in `reserved` already
 * have one. With `notices`, a column's values are weighed too.
 */
export function assignColumns(
  rows: readonly Row[],
  names: readonly string[],
  options: TableOptions,
  reserved: readonly (number | undefined)[] = [],
  notices?: Notices,
): Columns {
  const width = tableWidth(rows, names);
  const free = new Set(Array.from({ length: width }, (_, index) => index).filter((index) => !reserved.includes(index)));
  const take = (index: number | undefined): number | undefined => (free.delete(index ?? -1) ? index : undefined);
  const named = (...roles: Role[]): number | undefined => take(columnWithRole(names, ...roles));
  const chosen = (choice: string | undefined): number | undefined => {
    const index = chosenColumn(choice, names, width);
    if (index === undefined || take(index) !== undefined || reserved.includes(index)) return index;
    throw new WordkeepError('invalid-column', 'The front, the back and the tags must be different columns.');
  };
  let [front, back] = [chosen(options.front), chosen(options.back)];
  let category = options.tags === 'none' ? undefined : chosen(options.tags);
  front ??= named('question', 'word');
  back ??= named('answer', 'meaning');
  const [tags, guid] = [options.tags === undefined ? named('tags') : undefined, named('guid')];
  if (options.tags === undefined && free.size + Number(front !== undefined) + Number(back !== undefined) > 2) {
    category = named('category');
  }

  const used = [...free].filter((index) => rows.some(({ cells }) => isFilled(cells[index])));
  const sample = rows.filter(({ cells }) => cells.filter(isFilled).length > 1).slice(0, 500);
  const kindOf = (index: number): ReturnType<typeof kindOfColumn> => notices && kindOfColumn(columnOf(sample, index));
  const passed = new Set<number>();
  const next = (isFront: boolean, spare: number): number => {
    const left = used.filter((index) => free.has(index) && !passed.has(index));
    for (const [at, index] of left.entries()) {
      const role = readName(names[index] ?? '')?.role;
      // Answers may well be numbers, or repeat.
      const kind =
        role && role !== 'other' ? undefined : isFront || kindOf(index) === 'grammar' ? kindOf(index) : undefined;
      if (left.length - at <= spare + 1 || !(kind || ASIDES.includes(role))) return take(index) ?? width;
      passed.add(index);
      // pandas leaves its column of row numbers with no name.
      if (kind && names[index] !== '')
        notices?.add(`Column ${index + 1} was read as ${HOLDS[kind]}, and as neither front nor back.`, 'front');
      if (kind === 'category' && options.tags === undefined) category ??= take(index);
    }
    return width;
  };
  front ??= next(true, back === undefined ? 1 : 0);
  back ??= next(false, 0);
  const isCounter = (index: number): boolean =>
    index < front &&
    shareOf(columnOf(sample, index), (cell, at) => Math.abs(Number.parseInt(cell, 10) - at) <= 1) > 0.9;
  const extra = used.filter((index) => free.has(index) && !isCounter(index));
  const columns = { front, back, tags, category, guid, extra };
  const isOpen = names.length === 0 && options.tags === undefined && category === undefined;
  return notices && isOpen ? withThirdColumn(columns, sample, notices) : columns;
}

/** A last column of short labels holds tags if they repeat, or follow questions. Else it is more of the answer. */
function withThirdColumn(columns: Columns, rows: readonly Row[], notices: Notices): Columns {
  const [third = -1, ...others] = columns.extra;
  const values = columnOf(rows, third).filter(Boolean);
  const kind = kindOfColumn(values);
  if (third < columns.back || others.length > 0 || !values.every(isLabel)) return columns;
  const followsQuestions = shareOf(columnOf(rows, columns.front), (front) => /[?？]$/.test(front)) >= 0.5;
  // With a space after each comma, it may as well be the answer's second part.
  const isTyped = rows.every(({ cells }) => cells[third]?.startsWith(' '));
  if (kind === 'category' || (followsQuestions && !isTyped && rows.length <= SHORT_DECK)) {
    return { ...columns, category: third, extra: [] };
  }
  if (rows.length <= SHORT_DECK && kind === undefined) {
    notices.add(`Column ${third + 1} (${excerpt(values[0] ?? '')}) shows under the answer, but may hold tags.`, 'tags');
  }
  return columns;
}

export function describeLayout(
  rows: readonly Row[],
  names: readonly string[],
  { front, back }: Columns,
  separator?: string,
): TableLayout {
  const firstValue = (index: number): string => rows.find(({ cells }) => isFilled(cells[index]))?.cells[index] ?? '';
  const columns = Array.from({ length: tableWidth(rows, names) }, (_, index) =>
    (names[index]?.trim() || firstValue(index).trim()).slice(0, 40),
  );
  return { separator, header: names.length > 0, columns, front: front + 1, back: back + 1 };
}
