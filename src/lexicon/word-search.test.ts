import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findInTable, makeSortedTable } from './sorted-table.ts';
import { buildWordGraph } from './word-graph-builder.ts';
import { findAnagrams, findMatches } from './word-search.ts';

const textOf = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 5 });
const anyWords = fc.uniqueArray(textOf('ABC'), { maxLength: 60 }).map((words) => words.sort());

it('finds the anagrams that counting letters finds', () => {
  fc.assert(
    fc.property(anyWords, textOf('ABCD?'), fc.boolean(), (words, letters, partial) => {
      const count = (text: string, letter: string) => text.split(letter).length - 1;
      const lacking = (word: string) =>
        [...'ABC'].reduce((sum, letter) => sum + Math.max(0, count(word, letter) - count(letters, letter)), 0);
      const expected = words.filter(
        (word) => lacking(word) <= count(letters, '?') && (partial ? word.length > 1 : word.length === letters.length),
      );
      expect(findAnagrams(buildWordGraph(words), letters, partial)).toEqual(expected);
    }),
  );
});

it('finds the matches that a regular expression finds', () => {
  fc.assert(
    fc.property(anyWords, textOf('ABD?*'), (words, pattern) => {
      const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      expect(findMatches(buildWordGraph(words), pattern)).toEqual(words.filter((word) => expression.test(word)));
    }),
  );
});

it('finds in a sorted table what a map finds', () => {
  fc.assert(
    fc.property(anyWords, fc.array(textOf('ABC\t\n')), (words, others) => {
      const rows = new Map(words.map((word, index) => [word, `${index}\tand more`]));
      const table = makeSortedTable(rows);
      for (const key of ['', ...words, ...others]) expect(findInTable(table, key)).toBe(rows.get(key));
    }),
  );
});
