import { refusalError } from '../core/refusal.ts';
import { type Boundary, boundariesOf, commonest, isFirm, makesColumns } from './boundaries.ts';
import { namesColumns } from './header.ts';
import { filledCells, isFilled, type Row, shareOf, splitRows } from './rows.ts';

/** Each with its name, and how much it is trusted beyond its split. A tab is almost never part of the text. */
const KNOWN: ReadonlyMap<string, { name: string; trust: number }> = new Map([
  ['\t', { name: 'tab', trust: 0.45 }],
  [';', { name: 'semicolon', trust: 0.08 }],
  ['|', { name: 'pipe', trust: 0.07 }],
  [',', { name: 'comma', trust: 0.02 }],
  ['=', { name: 'equals', trust: 0 }],
  [' - ', { name: 'dash', trust: -0.02 }],
  [':', { name: 'colon', trust: -0.06 }],
  [' ', { name: 'space', trust: Number.NEGATIVE_INFINITY }],
]);

/** Punctuation that a Quizlet user might type, without the marks that begin or end a sentence. */
const PUNCTUATION_RUN = / ?(?:[^\p{L}\p{N}\p{M}\s?!.()[\]{}"'“”‘’¿¡？。]{1,8}|\.{3,8}|\?{2,8}|!{2,8}) ?/gu;

/** A term is plainer than its definition, so the first separator in a line is the likelier. */
const FOR_BEING_FIRST = 0.05;
const FOR_A_HEADER = 0.5;
/** A reading that scores within this of the best one leaves a doubt. */
const MARGIN = 0.055;
/** A list is read as one column, unless a separator scores more than this. */
const ONE_COLUMN = 0.5;

const SAMPLE_LENGTH = 64_000;

/** What a caller knows of its kind of file. */
export interface TableKind {
  /** Whether a line may be whole as it stands, as in a list of words, or needs a second column, as a card does. */
  readonly isList: boolean;
  /** What a comma with a space after it is worth, where 1 is a plain separator. */
  readonly prose: number;
  /** The separator of a file that shows none. */
  readonly otherwise: string;
}

export const CARDS: TableKind = { isList: false, prose: 0.85, otherwise: ',' };

/** A separator given by name, as `\t`, or as itself. */
export function parseSeparator(given: string): string {
  const named = [...KNOWN].find(([, { name }]) => name === given.trim().toLowerCase());
  const separator = named?.[0] ?? given.replaceAll('\\t', '\t');
  if (/^[^"\n\r]{1,20}$/.test(separator)) return separator;
  throw refusalError('invalid-separator', { names: Array.from(KNOWN.values(), ({ name }) => name) });
}

/** Its name, or else the separator itself. */
export function separatorName(separator: string): string {
  return KNOWN.get(separator)?.name ?? separator;
}

/** A word processor changes some hyphens to dashes, and a web page some spaces to no-break ones. */
export function withOneDash(text: string, separator: string): string {
  if (separator !== ' - ') return text;
  return text.replace(/^.+$/gm, (line) =>
    line.includes(separator) ? line : line.replace(/[ \u00a0][-–—][ \u00a0]/, separator),
  );
}

/** Scores each separator on the start of a text. `rival` is one that came close to the best. */
export function weighSeparators(text: string, kind: TableKind): { separator: string; rival?: string } {
  // The first separator may stand after a field of the greatest length.
  const isLineLong = !text.slice(0, SAMPLE_LENGTH).includes('\n');
  const sample = text.slice(0, SAMPLE_LENGTH * (isLineLong ? 2 : 1)).replace(/^#(?:[ #].*)?$/gm, '');
  const lines = sample.split('\n', 200).filter(isFilled);
  const candidates = new Set([...KNOWN.keys(), ...(kind.isList ? [] : commonRuns(lines))]);
  candidates.delete(' ');
  const firsts = lines.map((line) => /[\t;|,=:]| [-–—] /.exec(line)?.[0].replace(/[–—]/, '-'));
  const scored = [...candidates].map((separator) => ({
    separator,
    score: scoreOf(sample, separator, kind) + FOR_BEING_FIRST * shareOf(firsts, (first) => first === separator),
  }));
  const unsplit = { separator: kind.otherwise, score: kind.isList ? ONE_COLUMN : 0 };
  const [best = unsplit, ...others] = [unsplit, ...scored].sort((a, b) => b.score - a.score);
  const isApart = (a: string, b: string): boolean => !a.includes(b.trim() || b) && !b.includes(a.trim() || a);
  const rival = others.find(
    ({ separator, score }) => score > 0 && score > best.score - MARGIN && isApart(separator, best.separator),
  );
  return { separator: best.separator, rival: rival?.separator };
}

function commonRuns(lines: readonly string[]): string[] {
  const linesWith = new Map<string, number>();
  for (const line of lines) {
    const runs = [...line.matchAll(PUNCTUATION_RUN)].flatMap(([run]) =>
      /^ .+ $/.test(run) ? [run, run.trim()] : run.trim(),
    );
    for (const run of new Set(runs)) linesWith.set(run, (linesWith.get(run) ?? 0) + 1);
  }
  // In `France:,Paris` the comma is the separator, and in `a,,b` it is two of them.
  const isOwnSeparator = (run: string): boolean => !/[,;]|^ [|:–—] $/.test(run) || run === ';;';
  return [...linesWith]
    .filter(([run, count]) => count > lines.length / 2 && isOwnSeparator(run))
    .slice(0, 20)
    .map(([run]) => run);
}

function scoreOf(sample: string, separator: string, { prose, otherwise }: TableKind): number {
  const text = withOneDash(sample, separator);
  const rows = text.includes(separator) ? [...splitRows(text, separator)] : [];
  const worth: Record<Boundary, number> = { certain: 1.1, tight: 1, prose, inner: Math.min(prose, 0.7), cloze: 0 };
  // Where a space ends a word, a mark further on is part of its definition.
  const isTooLate = ({ cells }: Row): boolean =>
    otherwise === ' ' && separator !== '\t' && /\S \S/.test(cells[0] ?? '');
  const split = rows.filter(
    (row) => !isTooLate(row) && (makesColumns(separator) ? row.cells : filledCells(row)).length > 1,
  );
  const boundaries = split.map((row) => boundariesOf(row, separator));
  const total = boundaries.reduce((sum, row) => sum + row.reduce((most, one) => Math.max(most, worth[one]), 0), 0);
  if (total === 0) return Number.NEGATIVE_INFINITY;
  const evenness = Math.max(
    commonest(boundaries.map(({ length }) => length)).share,
    commonest(boundaries.map((row) => row.filter(isFirm).length)).share,
    // A surplus one of these is part of the definition.
    makesColumns(separator) || !KNOWN.has(separator) ? 0 : 1,
  );
  const header = split.slice(0, 10).some((row) => namesColumns(row)) ? FOR_A_HEADER : 0;
  return (total / rows.length) * (0.75 + 0.25 * evenness) + trustIn(separator) + header;
}

/** A run such as `-|-` outranks the pipe inside it. A lone `+` is far more often part of the text than an arrow is. */
function trustIn(separator: string): number {
  const run = separator.trim();
  const lone = /[→⇒↔：＝；]/.test(run) ? 0 : /^ [/>~] $/.test(separator) ? -0.1 : -0.2;
  return KNOWN.get(separator)?.trust ?? (run.length === 1 ? lone : /[|;]/.test(run) ? 0.2 : 0);
}
