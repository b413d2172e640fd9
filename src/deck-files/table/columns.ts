import { WordkeepError } from '../../core/refusal.ts';
import { LIMITS } from '../limits.ts';
import { listed } from '../line-problems.ts';
import { columnWithRole, foldName } from './header.ts';
import { isFilled, type Row } from './split-rows.ts';

/** What a user may say about a table, where the guess would be wrong. */
export interface TableOptions {
  /** The separator itself, or its name. */
  readonly separator?: string;
  /** A column's name in the header, or its number from 1. */
  readonly front?: string;
  readonly back?: string;
  /** Whether the first row names the columns. */
  readonly header?: boolean;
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

/** How a table was read, so that a preview can offer to read it another way. */
export interface TableLayout {
  readonly separator?: string;
  readonly header: boolean;
  /** Each column's name, or else its first value. */
  readonly columns: readonly string[];
  /** Numbers from 1. */
  readonly front: number;
  readonly back: number;
}

/** The column names, as opposed to numbers, that the user chose. */
export function chosenNames({ front, back }: TableOptions): string[] {
  return [front, back].filter((choice): choice is string => choice !== undefined && !/^\d+$/.test(choice));
}

function tableWidth(rows: readonly Row[], names: readonly string[] = []): number {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(isFilled) + 1), names.length);
  if (width <= LIMITS.columns) return width;
  throw new WordkeepError('deck-too-large', `The table is over the limit of ${LIMITS.columns} columns.`);
}

/** Gives each column its part. Those in `reserved` already have one. */
export function assignColumns(
  rows: readonly Row[],
  names: readonly string[],
  options: TableOptions,
  reserved: readonly (number | undefined)[] = [],
): Columns {
  const width = tableWidth(rows, names);
  const used = Array.from({ length: width }, (_, index) => index).filter(
    (index) => !reserved.includes(index) && rows.some(({ cells }) => isFilled(cells[index])),
  );
  const taken = new Set<number>();
  const take = (index: number | undefined): number | undefined => {
    if (index === undefined || taken.has(index)) return undefined;
    taken.add(index);
    return index;
  };
  const [chosenFront, chosenBack] = [options.front, options.back].map((choice) =>
    take(chosenColumn(choice, names, width)),
  );
  if (options.back !== undefined && chosenBack === undefined) {
    throw new WordkeepError('invalid-column', 'The front and the back must be different columns.');
  }
  const namedFront = chosenFront ?? take(columnWithRole(names, 'front'));
  const namedBack = chosenBack ?? take(columnWithRole(names, 'back'));
  const [tags, category, guid] = (['tags', 'category', 'guid'] as const).map((role) =>
    take(columnWithRole(names, role)),
  );
  const next = (): number => take(used.find((index) => !taken.has(index))) ?? width;
  const front = namedFront ?? next();
  const back = namedBack ?? next();
  return { front, back, tags, category, guid, extra: used.filter((index) => !taken.has(index)) };
}

function chosenColumn(choice: string | undefined, names: readonly string[], width: number): number | undefined {
  if (choice === undefined) return undefined;
  const index = /^\d+$/.test(choice) ? Number(choice) - 1 : names.map(foldName).indexOf(foldName(choice));
  if (index >= 0 && index < width) return index;
  const byName = names.length > 0 ? `, or one of the names ${listed(names.map((name) => name.trim()))}` : '';
  throw new WordkeepError(
    'invalid-column',
    `There is no column “${choice}”. Give a number from 1 to ${width}${byName}.`,
  );
}

/** With no header, a lone third column of short labels holds tags, unless a long deck shows that they seldom repeat. */
export function withGuessedCategory(columns: Columns, rows: readonly Row[]): Columns {
  const [third] = columns.extra;
  if (third === undefined || columns.extra.length > 1) return columns;
  const values = [...new Set(rows.map(({ cells }) => cells[third]?.trim() ?? ''))];
  const areLabels = values.every(
    (value) => value.length <= 30 && /^(?:\p{L}[^\s.!?]*(?: [^\s.!?]+){0,2})?$/u.test(value),
  );
  const repeat = rows.length <= 20 || values.length <= rows.length / 2;
  return areLabels && repeat ? { ...columns, category: third, extra: [] } : columns;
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
