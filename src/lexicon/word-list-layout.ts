import { columnWithRole } from '../tables/column-names.ts';
import { chosenColumn, kindOfColumn } from '../tables/columns.ts';
import { excerpt } from '../tables/notices.ts';
import type { ListOptions, Table } from '../tables/read-table.ts';
import { columnOf, filledCells, type Row, shareOf } from '../tables/rows.ts';

/** Of the rows, this share must agree on a layout. */
const NEARLY_ALL = 0.9;
const ONLY_WORD = /^["·]?\p{L}+[#$+*·]*"?$/u;
const NUMBER = /^#?\d[\d.,e%:)-]*$/;
const IN_PROSE = /^(?:a|an|the|of|to|or)$/i;

function everyWord({ cells }: Row): string[] {
  return cells.flatMap((cell) => cell.split(/[\s,;]+/)).filter((token) => token !== '' && !NUMBER.test(token));
}

/** Finds where a row has its words. Each text that it gives is a word, and then any definition. */
export function weighLayout(table: Table, { wordColumn }: ListOptions): (row: Row) => string[] {
  const { separator = ' ', names, sample, notices } = table;
  if (wordColumn === 'all') return everyWord;

  // Between spaces, a word with no front hooks would stand a column further left than one that has some.
  const isHooked = (row: Row): boolean => /^(?:[\d.]+ )*(?:\p{Ll}+ )?·?\p{Lu}{2}/u.test(filledCells(row).join(' '));
  const dropsHooks = separator === ' ' && wordColumn === undefined && shareOf(sample, isHooked) === 1;
  const cellsOf = (row: Row): readonly string[] => {
    const cells = separator === ' ' ? filledCells(row) : row.cells;
    const at = dropsHooks ? cells.findIndex((cell) => !NUMBER.test(cell)) : -1;
    return isHooks(cells[at] ?? '-') && cells.length > at + 1 ? cells.toSpliced(at, 1) : cells;
  };
  const rows = sample.map((row) => ({ ...row, cells: cellsOf(row) }));
  const hadHooks = sample.some((row, at) => filledCells(row).length !== filledCells(rows[at] ?? row).length);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), names.length);
  const stated = chosenColumn(wordColumn, names, width) ?? columnWithRole(names, 'word');
  const column = stated ?? findWordColumn(rows, Math.min(width, 8));
  const before = column > 0 ? columnOf(rows, column - 1) : [];
  const hasKey =
    column > 0 &&
    shareOf(columnOf(rows, column), (cell, at) => isAnagram(cell.split(/[\s,]/)[0] ?? '', before[at])) >= NEARLY_ALL;
  const isSure = hasKey || rows.every(({ cells }) => cells.slice(0, column).every((cell) => /^\P{L}*$/u.test(cell)));
  const example = excerpt(rows[0]?.cells[column] ?? '');
  if (stated === undefined && (hadHooks || !isSure)) {
    notices.add(`What stands before each word, as before ${example}, was not read as a word.`, 'wordColumn');
  }
  if (stated === undefined && column === 0 && !hadHooks && holdsOnlyWords(rows, table)) {
    // A line such as `3 letters` is a heading, and is skipped whole.
    return (row) => (/^\s*\d/.test(row.cells[0] ?? '') ? [row.cells.join(separator).trim()] : everyWord(row));
  }
  const isMoreWords = ({ cells }: Row): boolean =>
    /^\p{Lu}{2,}(?:[ ,;]+\p{Lu}{2,})+$/u.test(
      cells
        .slice(column + 1)
        .join(' ')
        .trim()
        .slice(0, 200),
    );
  if (
    stated === undefined &&
    !hasKey &&
    shareOf(rows, isMoreWords) > 1 - NEARLY_ALL &&
    !notices.list().some(({ option }) => option === 'wordColumn')
  ) {
    notices.add('What follows the first word of a line was read as its meaning, but may be more words.', 'wordColumn');
  }

  const meaning = columnWithRole(names, 'meaning');
  const skipsHooks = hadHooks || (column > 0 && !isSure);
  return (row) => {
    if (column === 0 && !hadHooks && names.length === 0) return [row.cells.join(separator).trim()];
    const cells = cellsOf(row).map((cell) => cell.trim());
    const [word = '', ...rest] = cells.slice(column);
    const anagrams = hasKey
      ? [word, ...rest]
          .join(' ')
          .split(/[\s,;]+/)
          .filter((other) => isAnagram(other, cells[column - 1]))
      : [];
    if (anagrams.length > 1) return anagrams;
    if (skipsHooks && isHooks(rest[0]?.toLowerCase() ?? '-') && rest[0] !== 'a') rest.shift();
    const others = rest.length > 0 ? rest : cells.slice(0, column).filter((cell) => cell.includes(' '));
    const from =
      meaning === undefined ? others : cells.slice(meaning, meaning === names.length - 1 ? undefined : meaning + 1);
    return [`${word}\t${from.join(separator)}`];
  };
}

/** The first column that is neither numbers, nor hooks, nor an alphagram, nor a definition before its word. */
function findWordColumn(rows: readonly Row[], width: number): number {
  const columns = Array.from({ length: width }, (_, index) => columnOf(rows, index));
  const mostly = (index: number, test: (cell: string, at: number) => unknown): boolean =>
    shareOf(columns[index] ?? [], test) >= NEARLY_ALL;
  const index = columns.findIndex((cells, index) => {
    if (mostly(index, (cell) => cell === '' || NUMBER.test(cell))) return false;
    const next = columns[index + 1] ?? [];
    const isPhrases = rows.length > 1 && mostly(index, (cell) => /^.\P{Lu}\S* |^. /u.test(cell));
    if (isPhrases) return !mostly(index + 1, (cell) => ONLY_WORD.test(cell));
    if (!mostly(index, (cell) => isInOrder(cell))) return true;
    const isKey = mostly(index, (cell, at) => cell.length > 2 && isAnagram(next[at]?.split(/[\s,]/)[0] ?? '', cell));
    const isRagged = cells.some((cell) => cell.length < 2 || /^\p{Ll}/u.test(cell));
    return !isKey && !(isRagged && mostly(index + 1, (cell) => /^·?\p{Lu}{2}\S*$/u.test(cell)));
  });
  return Math.max(0, index);
}

/** Whether the lines with several words hold only words, and no definition. Says so where it may be either. */
function holdsOnlyWords(rows: readonly Row[], { separator, names, notices }: Table): boolean {
  const hasPhrases = shareOf(rows, (row) => filledCells(row).some((cell) => cell.includes(' '))) > 1 - NEARLY_ALL;
  if (hasPhrases || names.length > 0 || [1, 2].some((index) => kindOfColumn(columnOf(rows, index)) === 'grammar'))
    return false;
  const several = rows.map(everyWord).filter(({ length }) => length > 1);
  const mostly = (test: (words: string[]) => boolean): boolean => shareOf(several, test) >= NEARLY_ALL;
  const caseOf = (word = ''): string =>
    word === word.toUpperCase() ? 'AA' : word === word.toLowerCase() ? 'aa' : 'Aa';
  if (!mostly((words) => words.every((word) => ONLY_WORD.test(word) && caseOf(word) === caseOf(words[0]))))
    return false;
  if (mostly(([word = '', key]) => word !== key && isAnagram(word, key))) return false;
  const all = several.flat();
  const isLong = all.length > 2 * several.length;
  const isOneLength = mostly((words) => words.every(({ length }) => length === words[0]?.length));
  const isSorted = mostly((words) => words.every((word, at) => at === 0 || (words[at - 1] ?? '') < word));
  if ((isOneLength || isSorted) && all.length >= (isLong ? 4 : 12)) return true;
  const hasProse = shareOf(several, (words) => words.slice(1).some((word) => IN_PROSE.test(word))) > 0.2;
  const isListed =
    separator !== ' ' ||
    rows.every((row) =>
      filledCells(row)
        .slice(0, -1)
        .every((cell) => /[,;]/.test(cell)),
    );
  const isUpperCase = caseOf(all[0]) === 'AA';
  if (!isUpperCase && (hasProse || (isListed && !isLong))) return false;
  const isOnlyWords = !hasProse && (isUpperCase || isListed || (rows.length === 1 && all.length > 3));
  const taken = isOnlyWords
    ? 'every one was read as a word'
    : 'the first was read as a word, and the rest as its meaning';
  notices.add(
    `Where a line has several words, as ${excerpt(several[0]?.join(' ') ?? '')} has, ${taken}.`,
    'wordColumn',
  );
  return isOnlyWords;
}

function isInOrder(letters: string): boolean {
  return /^\p{L}{0,40}$/u.test(letters) && letters === [...letters].sort().join('');
}

/** Study lists give the letters that extend a word in lower case, and in order. */
function isHooks(cell: string): boolean {
  return /^\p{Ll}*$/u.test(cell) && isInOrder(cell);
}

function isAnagram(word: string, key = ''): boolean {
  const letters = word.replace(/[#$+*·]/g, '').toUpperCase();
  return letters.length === key.length && key !== '' && [...letters].sort().join('') === key.toUpperCase();
}
