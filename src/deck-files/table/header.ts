import { foldCase } from '../../core/text.ts';
import { excerpt } from '../line-problems.ts';
import { filledCells, isFilled, type Row } from './split-rows.ts';

const ROLES = {
  front: /^(?:questions?|front(?: side)?|terms?|expressions?|words?)$/,
  back: /^(?:answers?|back(?: side)?|definitions?|meanings?|responses?|translations?)$/,
  tags: /^tags?$/,
  category: /^(?:category|topic|subject|deck)$/,
  guid: /^guid$/,
} as const;

export function foldName(name: string): string {
  return foldCase(name.slice(0, 100))
    .replace(/[\s_:#*]+/g, ' ')
    .trim();
}

/** The index of the first column whose name gives it a role. */
export function columnWithRole(names: readonly string[], role: keyof typeof ROLES): number | undefined {
  const index = names.findIndex((name) => ROLES[role].test(foldName(name)));
  return index < 0 ? undefined : index;
}

/** Whether a row names a front and a back, by the usual words or by those that the user gave. */
export function isHeader({ cells }: Row, chosenNames: readonly string[] = []): boolean {
  if (chosenNames.some((name) => cells.map(foldName).includes(foldName(name)))) return true;
  const has = (role: keyof typeof ROLES): boolean => columnWithRole(cells, role) !== undefined;
  return has('front') && (has('back') || (cells.length > 2 && (has('tags') || has('guid'))));
}

/**
 * The index of the header row. Only a title may stand above it: in a deck of opposites, `front,back` after
 * `left,right` is a card.
 */
export function findHeader(rows: readonly Row[], chosenNames: readonly string[]): number | undefined {
  const index = rows.slice(0, 10).findIndex((row) => isHeader(row, chosenNames));
  const [header, above] = [rows[index], rows[index - 1]];
  if (!header) return undefined;
  const isTitle = (row: Row): boolean =>
    filledCells(row) < filledCells(header) || (/^ \S/.test(row.cells[1] ?? '') && !header.cells[1]?.startsWith(' '));
  const isSetApart =
    above !== undefined && index <= 3 && header.line > above.line + 1 && rows[index + 1]?.line === header.line + 1;
  return isSetApart || rows.slice(0, index).every(isTitle) ? index : undefined;
}

export function isQuestion({ cells }: Row): boolean {
  return /[?？]$/.test(cells.findLast(isFilled)?.trim() ?? '');
}

/** The lone texts with which a table starts. A question with no answer is a mistake, and never a title. */
export function titlesAbove(rows: readonly Row[]): Row[] {
  const isTitle = (row: Row): boolean =>
    filledCells(row) === 1 && isFilled(row.cells[0]) && !isQuestion(row) && !row.cells[0]?.includes('{{c');
  const firstFull = rows.slice(0, 4).findIndex((row) => !isTitle(row));
  return rows.slice(0, Math.max(0, firstFull));
}

export function titleWarning({ line, cells }: Row): string {
  return `Line ${line} was read as a title, not as a card: ${excerpt(cells.join(' '))}.`;
}
