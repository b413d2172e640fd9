import { hasCloze, makesColumns } from '../../tables/boundaries.ts';
import { excerpt, listed, type Notices, namedLines } from '../../tables/notices.ts';
import { filledCells, isFilled, type Row } from '../../tables/rows.ts';

export const LONE_LINES = ['skip', 'front', 'back'] as const;

export type LoneLines = (typeof LONE_LINES)[number];

/** Lines with one text each, and the rows around them. */
interface Run {
  readonly lines: readonly Row[];
  readonly above?: Row;
  readonly below?: Row;
}

const CHOICE = /^\s*\(?[A-Ha-h1-9][.)] /;
const MOST_TITLES = 3;

const textOf = (row: Row | undefined): string => (row && filledCells(row)[0]) ?? '';

export function isQuestion(row: Row): boolean {
  return /[?？]$/.test(filledCells(row).at(-1) ?? '');
}

function isLone(row: Row): boolean {
  return filledCells(row).length === 1 && isFilled(row.cells[0]) && !hasCloze(row);
}

/** The lone texts with which a table starts. A question with no answer is a mistake, and never a title. */
export function titlesAbove(rows: readonly Row[]): Row[] {
  const firstFull = rows.slice(0, MOST_TITLES + 1).findIndex((row) => !isLone(row) || isQuestion(row));
  return rows.slice(0, Math.max(0, firstFull));
}

export function titleWarning({ line, cells }: Row): string {
  return `Line ${line} was read as a title, not as a card: ${excerpt(cells.join(' '))}.`;
}

/**
 * Settles what each line with one text is: a heading, or part of a card, since Quizlet writes a line break in a term
 * or a definition as it is. A line that is none of these stays, as a card with no answer.
 */
export function settleLoneLines(
  rows: readonly Row[],
  separator: string | undefined,
  given: LoneLines | undefined,
  notices: Notices,
): Row[] {
  const cards = rows.filter((row) => !isLone(row));
  const runs: { lines: Row[]; above?: Row; below?: Row }[] = [{ lines: [] }];
  for (const row of rows) {
    const run = runs.at(-1) ?? { lines: [] };
    if (isLone(row)) run.lines.push(row);
    else if (run.lines.length === 0) run.above = row;
    else runs.push({ lines: [], above: Object.assign(run, { below: row }).below });
  }
  if (cards.length === 0 || cards.length === rows.length) return [...rows];
  const wraps = separator === '\t' || (separator !== undefined && !makesColumns(separator));
  const opensWithLone = runs[0]?.above === undefined;
  const endsWithLone = runs.at(-1)?.lines.length !== 0;
  // Where nearly every card has lone lines before it, and the last has none after it, they are its front.
  const areFronts = wraps && opensWithLone && !endsWithLone && cards.length > 1 && runs.length > cards.length * 0.8 + 1;

  const weigh = ({ lines, above, below }: Run, at: number): LoneLines | undefined => {
    const [row = { line: 0, cells: [] }, before = above] = [lines[at], lines[at - 1]];
    const isBare = row.cells.length === 1 && wraps;
    const isSetApart = !before || row.line > before.line + 1;
    const leadsIn = below && below.line - row.line === lines.length - at;
    if (isBare && leadsIn && (areFronts || (isQuestion(row) && CHOICE.test(textOf(below))))) return 'front';
    if (isQuestion(row)) return undefined;
    if (!above && lines.length <= MOST_TITLES) return 'skip';
    const isShort = /^(?:[^\p{L}\d\s]{2,} ?)?[^\p{Ll}\s(•*-]\S*(?: \S+){0,5}(?<![.!,;])$/u.test(textOf(row));
    const isMarked = /:$|^[[=*_#-]{2}|^\[.*\]$/.test(textOf(row)) || separator === undefined;
    const isHeading = isShort && (isSetApart || isMarked || (opensWithLone && lines.length === 1));
    if (below && at === lines.length - 1 && isHeading) return 'skip';
    return isBare && above ? 'back' : undefined;
  };

  const changed = new Map<Row, string[]>();
  const join = (row: Row, index: number, change: (cell: string) => string): void => {
    const cells = changed.get(row) ?? [...row.cells];
    changed.set(row, Object.assign(cells, { [index]: change(cells[index] ?? '') }));
  };
  const [settled, headings] = [new Set<Row>(), [] as Row[]];
  for (const run of runs) {
    const { lines, above, below } = run;
    const front: string[] = [];
    for (const [at, row] of lines.entries()) {
      const part = given ?? (front.length > 0 ? 'front' : weigh(run, at));
      const text = row.cells[0]?.trimEnd() ?? '';
      if (part === 'skip') headings.push(row);
      else if (part === 'front' && below) front.push(text);
      else if (part === 'back' && above) join(above, above.cells.length - 1, (cell) => `${cell}\n${text}`);
      else continue;
      settled.add(row);
      const side = part === 'front' ? 'the start of the front below' : 'more of the answer above';
      if (!given && part !== 'skip') notices.addLine(row.line, `no separator, so read as ${side}.`, 'loneLines');
    }
    if (below && front.length > 0) join(below, 0, (cell) => [...front, cell].join('\n'));
  }
  if (headings.length > 0) {
    const texts = listed(headings.map((row) => excerpt(textOf(row))));
    const lines = namedLines(headings.map(({ line }) => line));
    notices.add(`${lines}: read as a heading, not as a card: ${texts}.`, wraps && !given ? 'loneLines' : undefined);
  }
  return rows.filter((row) => !settled.has(row)).map((row) => ({ ...row, cells: changed.get(row) ?? row.cells }));
}
