import { WordkeepError } from '../../core/refusal.ts';
import { boundariesOf, commonest, isFirm } from './boundaries.ts';
import { isHeader } from './header.ts';
import { withOneDash } from './pasted-text.ts';
import { filledCells, type Row, splitRows } from './split-rows.ts';

const NAMED: ReadonlyMap<string, string> = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
  ['dash', ' - '],
]);

/** How much each is trusted beyond the evenness of its split. A tab is almost never part of a card's text. */
const TRUST: ReadonlyMap<string, number> = new Map([
  ['\t', 0.3],
  [';', 0.04],
  ['|', 0.03],
  [',', 0.02],
  [' - ', -0.02],
  [' – ', -0.02],
  [' — ', -0.02],
]);

/** Punctuation that a Quizlet user might type, without the marks that begin or end a sentence. */
const PUNCTUATION_RUN = / ?(?:[^\p{L}\p{N}\p{M}\s?!.()[\]{}"'“”‘’¿¡？。]{1,8}|\.{3,8}|\?{2,8}|!{2,8}) ?/gu;

const SAMPLE_CHARACTERS = 200_000;

/** A separator given by name, as `\t`, or as itself. */
export function parseSeparator(given: string): string {
  const separator = NAMED.get(given.trim().toLowerCase()) ?? given.replaceAll('\\t', '\t');
  if (/^[^"\n\r]{1,20}$/.test(separator)) return separator;
  const names = [...NAMED.keys()].join(', ');
  throw new WordkeepError(
    'invalid-separator',
    `Give the separator itself, in 1 to 20 characters, or one of: ${names}.`,
  );
}

export function separatorName(separator: string): string {
  return [...NAMED].find(([, character]) => character === separator)?.[0] ?? separator;
}

/** Whether it is one of the separators with which programs write columns. */
export function makesColumns(separator: string): boolean {
  return (TRUST.get(separator) ?? 0) > 0;
}

/** The separator that splits the text most evenly. */
export function chooseSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/^#(?:[ #].*)?$/gm, '');
  const candidates = new Set([...TRUST.keys(), ...commonRuns(sample)].filter((run) => sample.includes(run)));
  const scores = [...candidates].map((separator) => ({ separator, score: scoreOf(sample, separator) }));
  return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.separator ?? ',';
}

function commonRuns(sample: string): string[] {
  const lines = sample.split('\n', 200).filter((line) => line.trim() !== '');
  const linesWith = new Map<string, number>();
  for (const line of lines) {
    const runs = [...line.matchAll(PUNCTUATION_RUN)].flatMap(([run]) =>
      /^ .+ $/.test(run) ? [run, run.trim()] : run.trim(),
    );
    for (const run of new Set(runs)) linesWith.set(run, (linesWith.get(run) ?? 0) + 1);
  }
  // In `France:,Paris` the comma is the separator, and in `a,,b` it is two of them.
  const isOwnSeparator = (run: string): boolean => !/[,;]/.test(run) || run === ';;';
  return [...linesWith]
    .filter(([run, count]) => count > lines.length / 2 && isOwnSeparator(run))
    .slice(0, 20)
    .map(([run]) => run);
}

function scoreOf(sample: string, separator: string): number {
  const rows = splitRows(withOneDash(sample, separator), separator);
  const split = rows.filter((row) => filledCells(row) >= 2 || (row.cells.length > 1 && makesColumns(separator)));
  if (split.length === 0) return 0;
  const firm = split.map((row) => firmBoundaries(row, separator));
  const coverage = split.length / rows.length;
  const evenness = Math.max(commonest(split.map(({ cells }) => cells.length)).share, commonest(firm).share);
  const proseShare = firm.filter((count) => count === 0).length / split.length;
  const header = split.slice(0, 10).some((row) => isHeader(row)) ? 0.5 : 0;
  return coverage * (0.75 + 0.25 * evenness - 0.15 * proseShare) + header + trustIn(separator);
}

function firmBoundaries(row: Row, separator: string): number {
  return boundariesOf(row, separator).filter(isFirm).length;
}

/** A run such as `-|-` outranks the pipe inside it. A lone `+` or `:` is far more often part of the text. */
function trustIn(separator: string): number {
  const run = separator.trim();
  const untried = run.length === 1 ? -0.2 : /[|;]/.test(run) ? 0.05 : 0;
  return TRUST.get(separator) ?? untried;
}
