import { alphagramOf, areWords, Columns, isInOrder, type Kind } from '../tables/columns.ts';
import { excerpt } from '../tables/notices.ts';
import type { ListOptions, Table } from '../tables/read-table.ts';
import { filledCells, mostly, type Row, shareOf, textOf, widest } from '../tables/rows.ts';

/** Gives a row's texts, each of which is a word and then any definition. */
type Layout = (row: Row) => string[];

const SURELY_NO_WORDS: readonly Kind[] = ['number', 'figures', 'alphagram'];
const NO_WORDS: readonly Kind[] = [...SURELY_NO_WORDS, 'hooks', 'sentences', 'phrases'];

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
  const lineOf: Layout = (row) => [textOf(row, separator)];

  const isGuess = [...columns.passed].some((passed) => !SURELY_NO_WORDS.some((sure) => sure === passed.kind));
  if (isGuess) doubt(`What stands before each word, as before ${excerpt(values[0] ?? '')}, was not read as a word.`);
  if (index === 0 && names.length === 0) {
    if (stated) return lineOf;
    if (areUnderAlphagrams(rows)) {
      doubt(`An alphagram above its words, such as ${excerpt(values[0] ?? '')}, was not read as a word.`);
      let above: Row | undefined;
      return (row) => {
        const texts = isAlphagram(row) && keyOf(row) !== keyOf(above) ? [] : lineOf(row);
        above = row;
        return texts;
      };
    }
    const { areWords: isGrid, example } = weighRest(rows, columns, separator);
    const taken = isGrid ? 'every one was read as a word' : 'the first was read as a word, and the rest as its meaning';
    if (example) doubt(`Where a line has several words, as ${excerpt(example)} has, ${taken}.`);
    // A line such as `3 letters` is a heading, and is skipped whole.
    if (isGrid) return (row) => (/^\s*\d/.test(row.cells[0] ?? '') ? lineOf(row) : wordsIn(row.cells));
    const rests = rows.map(({ cells }) => cells.slice(1, 50).join(' ').trim().slice(0, 200));
    if (
      !example &&
      (shareOf(rests, (rest) => UPPER_CASE_WORDS.test(rest)) > 0.1 || (kind === 'category' && areWords(rests)))
    )
      doubt('What follows the first word of a line was read as its meaning, but may be more words.');
    return lineOf;
  }

  const before = columns.all[index - 1]?.kind;
  return (row) => {
    const cells = cellsOf(row).map((cell) => cell.trim());
    const [word = '', ...rest] = cells.slice(index);
    const key = before === 'alphagram' && alphagramOf(word);
    const anagrams = key ? wordsIn([word, ...rest]).filter((other) => alphagramOf(other) === key) : [];
    if (anagrams.length > 1) return anagrams;
    if (before === 'hooks' && rest[0] !== 'a' && isInOrder(rest[0] ?? '')) rest.shift();
    const others = rest.length > 0 ? rest : cells.slice(0, index).filter((cell) => cell.includes(' '));
    const end = meaning === undefined || meaning === names.length - 1 ? undefined : meaning + 1;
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

function keyOf(row: Row | undefined): string {
  return alphagramOf(row?.cells.join(' '));
}

function isAlphagram(row: Row): boolean {
  return filledCells(row).join().replace(/:$/, '').toUpperCase() === keyOf(row);
}

/** Whether the words come in runs of anagrams, each under a line with their letters in order. */
function areUnderAlphagrams(rows: readonly Row[]): boolean {
  const keys = rows.map(keyOf);
  const fits = (row: Row, at: number): boolean =>
    keys[at] === keys[at - 1] || (keys[at] === keys[at + 1] && isAlphagram(row));
  return (keys[0]?.length ?? 0) > 2 && rows.slice(0, 1).every(fits) && mostly(rows, fits);
}

/** Whether what follows a line's first word is more words, or its meaning. With an `example`, it may be either. */
function weighRest(rows: readonly Row[], { all }: Columns, separator: string): { areWords: boolean; example?: string } {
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
    shareOf(rows, (row) => filledCells(row).some((cell) => cell.includes(' '))) > 0.1 ||
    all.slice(1, 3).some(({ kind }) => kind === 'grammar') ||
    !mostly(lines, (line) => line.every((word) => ONLY_WORD.test(word) && caseOf(word) === caseOf(line[0]))) ||
    mostly(lines, ([word, key]) => word !== key && alphagramOf(word) === key?.toUpperCase());
  if (isMeaning) return { areWords: false };
  const isOneLength = mostly(lines, (line) => line.every(({ length }) => length === line[0]?.length));
  if ((isOneLength || mostly(lines, isSorted)) && words.length >= (isLong ? 4 : 12)) return { areWords: true };
  // A glossary is in order down its first column, and only there.
  const isGlossary =
    isListed && !isLong && lines.length > 2 && all.every(({ index, values }) => isSorted(values) === (index === 0));
  if (!isUpperCase && (hasProse || isGlossary)) return { areWords: false };
  const isLikely = isUpperCase || (isListed && isLong) || (rows.length === 1 && words.length > 3);
  return { areWords: isLikely && !hasProse, example: lines[0]?.join(' ') };
}
