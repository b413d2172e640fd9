import { areWords, Columns, isInOrder, type Kind } from '../tables/columns.ts';
import { excerpt } from '../tables/notices.ts';
import type { ListOptions, Table } from '../tables/read-table.ts';
import { filledCells, mostly, type Row, shareOf, textOf, widest } from '../tables/rows.ts';

/** Gives a row's texts, each of which is a word and then any definition. */
type Layout = (row: Row) => string[];

const NO_WORDS: readonly Kind[] = ['number', 'figures', 'grammar', 'hooks', 'sentences', 'phrases'];

const ONLY_WORD = /^["·]?\p{L}+[#$+*·]*"?$/u;
const NUMBER = /^#?\d[\d.,e%:)-]*$/;
const IN_PROSE = /^(?:a|an|the|of|to|or)$/i;
const UPPER_CASE_WORDS = /^\p{Lu}{2,}(?:[ ,;]+\p{Lu}{2,})+$/u;

function wordsIn(cells: readonly string[]): string[] {
  return cells.flatMap((cell) => cell.split(/[\s,;]+/)).filter((token) => token !== '' && !NUMBER.test(token));
}

/** Finds where a list's rows have their words. */
export function weighLayout(table: Table, { wordColumn }: ListOptions): Layout {
  if (wordColumn === 'all') return ({ cells }) => wordsIn(cells);
  const { separator = ' ', names, sample, notices } = table;
  const cellsOf = separator === ' ' ? spacedCells(wordColumn ? [] : sample) : ({ cells }: Row) => cells;
  const rows = sample.map((row) => ({ ...row, cells: cellsOf(row) }));
  const columns = new Columns(rows, names, widest(rows, names));
  const stated = columns.chosen(wordColumn) ?? columns.named('word');
  const meaning = columns.named('meaning')?.index;
  const { index = 0, values = [], kind } = stated ?? columns.first(NO_WORDS) ?? {};
  const doubt = (text: string): void => notices.add(text, 'wordColumn');
  const line = (row: Row): string => textOf(row, separator);

  if (wordColumn === undefined && meaning === undefined && haveAlphagrams(sample.map(line))) {
    const first = sample.slice(0, 1).map(line).join();
    if (anagramsIn(first).length === 1)
      doubt(`An alphagram above its words, such as ${excerpt(first)}, was not read as a word.`);
    return withoutAlphagrams(line);
  }
  if ([...columns.passed].some((passed) => passed.kind !== 'number' && passed.kind !== 'figures')) {
    doubt(`What stands before each word, as before ${excerpt(values[0] ?? '')}, was not read as a word.`);
  } else if (!stated && names.length === 0) {
    const { isGrid, example } = weighRest(rows, columns, separator);
    const taken = isGrid ? 'every one was read as a word' : 'the first was read as a word, and the rest as its meaning';
    if (example) doubt(`Where a line has several words, as ${excerpt(example)} has, ${taken}.`);
    // A line such as `3 letters` is a heading, and is skipped whole.
    if (isGrid) return (row) => (index === 0 && /^\d/.test(line(row)) ? [line(row)] : wordsIn(row.cells));
    const rests = rows.map(({ cells }) =>
      cells
        .slice(index + 1, 50)
        .join(' ')
        .trim()
        .slice(0, 200),
    );
    const mayBeWords =
      shareOf(rests, (rest) => UPPER_CASE_WORDS.test(rest)) > 0.1 || (kind === 'category' && areWords(rests));
    if (mayBeWords && !example)
      doubt('What follows the first word of a line was read as its meaning, but may be more words.');
  }
  if (index === 0 && names.length === 0) return (row) => [line(row)];

  const hasHooks = columns.all[index - 1]?.kind === 'hooks';
  const end = meaning === undefined || meaning === names.length - 1 ? undefined : meaning + 1;
  return (row) => {
    const cells = cellsOf(row).map((cell) => cell.trim());
    const [word = '', ...rest] = cells.slice(index);
    if (hasHooks && rest[0] !== 'a' && isInOrder(rest[0] ?? '')) rest.shift();
    const others = rest.length > 0 ? rest : cells.slice(0, index).filter((cell) => cell.includes(' '));
    return [`${word}\t${(meaning === undefined ? others : cells.slice(meaning, end)).join(separator)}`];
  };
}

/** Between spaces, a word with no front hooks needs an empty cell to stand in line with those that have some. */
function spacedCells(sample: readonly Row[]): (row: Row) => string[] {
  const hooksOf = (row: Row): string | undefined =>
    /^(?:[\d.]+ )*(\p{Ll}+ |)·?\p{Lu}{2}/u.exec(filledCells(row).join(' '))?.[1]?.trim();
  const hooks = sample.map(hooksOf);
  if (!hooks.some(Boolean) || !hooks.every((letters) => isInOrder(letters ?? '?'))) return filledCells;
  return (row) => {
    const cells = filledCells(row);
    const at = cells.findIndex((cell) => !NUMBER.test(cell));
    return hooksOf(row) === '' ? cells.toSpliced(at, 0, '') : cells;
  };
}

function alphagramOf(text = ''): string {
  return [...(/\p{L}{1,40}/u.exec(text)?.[0].toUpperCase() ?? '')].sort().join('');
}

/** A line's first word, and its anagrams further on. */
function anagramsIn(line: string): RegExpExecArray[] {
  const key = alphagramOf(line);
  return [...line.matchAll(/\p{L}+/gu)].filter(([word]) => alphagramOf(word) === key);
}

/** Whether the words come in runs of anagrams, each after its letters in order, on the same line or the one above. */
function haveAlphagrams(lines: readonly string[]): boolean {
  const keys = lines.map((line) => alphagramOf(line));
  const startsRun = (line: string, at: number): boolean => {
    const [first, second] = anagramsIn(line.slice(0, 200));
    return first?.[0].toUpperCase() === keys[at] && (second !== undefined || keys[at] === keys[at + 1]);
  };
  const fits = (line: string, at: number): boolean => keys[at] === keys[at - 1] || startsRun(line, at);
  return (keys[0]?.length ?? 0) > 2 && startsRun(lines[0] ?? '', 0) && mostly(lines, fits);
}

function withoutAlphagrams(lineOf: (row: Row) => string): Layout {
  let above = '';
  return (row) => {
    const line = lineOf(row);
    const [key, words] = [alphagramOf(line), anagramsIn(line)];
    // ABET is a word under the line ABET.
    if (words[0]?.[0].toUpperCase() === key && (key !== above || words.length > 1)) words.shift();
    above = key;
    return words.map(({ 0: word, index }) => (words.length > 1 ? word : line.slice(index)));
  };
}

/** Whether what follows a line's first word is more words, or its meaning. With an `example`, it may be either. */
function weighRest(rows: readonly Row[], { free }: Columns, separator: string): { isGrid: boolean; example?: string } {
  const lines = rows.map(({ cells }) => wordsIn(cells)).filter(({ length }) => length > 1);
  const words = lines.flat();
  const caseOf = (word = ''): string =>
    word === word.toUpperCase() ? 'AA' : word === word.toLowerCase() ? 'aa' : 'Aa';
  const isSorted = (list: readonly string[]): boolean => list.every((word, at) => (list[at - 1] ?? '') < word);
  const isLong = words.length > 2 * lines.length;
  const isUpperCase = caseOf(words[0]) === 'AA';
  const hasProse = shareOf(lines, (line) => line.slice(1).some((word) => IN_PROSE.test(word))) > 0.2;
  const isListed = separator !== ' ' || rows.every((row) => !/[^,; ] +[^,; ]/.test(filledCells(row).join(' ')));

  const isMeaning =
    (!isLong && !/^[ \t,;|]$/.test(separator)) ||
    shareOf(rows, (row) => filledCells(row).some((cell) => cell.includes(' '))) > 0.1 ||
    [...free].some(({ kind }) => kind === 'grammar') ||
    !mostly(lines, (line) => line.every((word) => ONLY_WORD.test(word) && caseOf(word) === caseOf(line[0]))) ||
    mostly(lines, ([word, key]) => word !== key && alphagramOf(word) === key?.toUpperCase());
  if (isMeaning) return { isGrid: false };
  const isOneLength = mostly(lines, (line) => line.every(({ length }) => length === line[0]?.length));
  if ((isOneLength || mostly(lines, isSorted)) && words.length >= (isLong ? 4 : 12)) return { isGrid: true };
  // A glossary is in order by its words, and not by their meanings.
  const isSortedBy = (at: number): boolean => isSorted(lines.map((line) => line[at] ?? ''));
  const isGlossary = isListed && !isLong && lines.length > 2 && isSortedBy(0) && !isSortedBy(1);
  if (!isUpperCase && rows.length > 1 && (hasProse || isGlossary)) return { isGrid: false };
  const isLikely =
    isUpperCase || (isLong && (isListed || caseOf(words[0]) === 'Aa')) || (rows.length === 1 && words.length > 3);
  return { isGrid: isLikely && !hasProse, example: lines[0]?.join(' ') };
}
