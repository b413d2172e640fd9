import { foldCase } from '../../core/text.ts';
import { filledCells, type Row } from './split-rows.ts';

const ROLES = {
  front: /^(?:questions?|front(?: side)?|terms?|expressions?|words?)$/,
  back: /^(?:answers?|back(?: side)?|definitions?|meanings?|translations?)$/,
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
  return columnWithRole(cells, 'front') !== undefined && columnWithRole(cells, 'back') !== undefined;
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
