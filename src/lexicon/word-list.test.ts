import { describe, expect, it } from 'vitest';
import { unwrap } from '../core/refusal.ts';
import { keysOfTable } from './sorted-table.ts';
import { describeSkippedLines, makeWordList, parseWordList } from './word-list.ts';

function parse(text: string) {
  const list = unwrap(parseWordList(text));
  return { ...list, words: keysOfTable(list.table) };
}

describe('a word list', () => {
  it.each([
    ['any case, order and line end', 'za\r\nQi\rAA\nqi\n'],
    ['empty rows and comments', '# mine\n\n  aa  \n,,\nqi\n\t\nza'],
    ['definitions', 'AA rough lava [n -S]\nQI\t(Chinese) life force\nZA: pizza'],
    ['a spreadsheet', 'sep=;\nWord;Definition\n"aa";"lava"\nqi;\nza;pizza;'],
    ['titles above a header', 'Northside club,\nSpring,\n,\nword,meaning\naa,lava\nqi,\nza,'],
    ['a title', 'Club words (2030), with definitions\n\naa\nqi\nza'],
    ['marks and counts', 'AA#\nQI+ 12\nZA/S'],
  ])('reads the same with %s', (_, text) => {
    expect(parse(text).words).toEqual(['AA', 'QI', 'ZA']);
  });

  it('keeps definitions, but not counts', () => {
    const { table } = parse('aa - rough lava\naa,"a ""stream"", too"\nqi 12');
    expect(table).toBe('AA\trough lava\ta "stream", too\nQI\t\n');
  });

  it('counts the lines that it skips, and names the first', () => {
    const { words, skippedLines } = parse(`cat\ndon't\nx-ray\n42\n${'a'.repeat(65)}\ndog`);
    expect(words).toEqual(['CAT', 'DOG']);
    expect(describeSkippedLines(skippedLines)).toBe(
      `Skipped 4 lines. The first: line 2 ("don't") does not start with a word of letters only.`,
    );
  });

  it('keeps the letters of other languages, however composed', () => {
    expect(parse('żal\nz\u0307al\nдом').words).toEqual(['ŻAL', 'ДОМ']);
  });

  it('gives up its rarest letters when it has too many', () => {
    const alphabet = 'abcdefghijklmnopqrstuvwxyzäöüåæø';
    const { words, skippedLines } = parse(`${alphabet}\n${alphabet}s\ncafé`);
    expect(words).toHaveLength(2);
    expect(skippedLines).toMatchObject({ count: 1, first: { line: 3, reason: expect.stringContaining('has É') } });
  });

  it.each([
    ['', 'empty-word-list', 'no words'],
    ['\n1. cat\n', 'empty-word-list', 'line 2 ("1. cat")'],
    ['Definition,Word\nlava,aa', 'bad-word-list', 'Move the words to the first column'],
    ['PK\0\0', 'bad-word-list', 'not a text file'],
  ])('refuses %j', (text, code, cause) => {
    expect(parseWordList(text)).toEqual({ ok: false, refusal: { code, message: expect.stringContaining(cause) } });
  });

  it('is written so that it reads back the same', () => {
    const list = parse('zoo\naa one of the lava words\naa a stream');
    expect(parse(makeWordList(list.table))).toEqual(list);
  });
});

it.each([
  ['a title of any wording', 'Autumn term\ncat\ta feline\nqi\tlife force\n'],
  ['a definition over two lines', 'cat,"a small\nfurry feline"\nqi,life force\n'],
  ['a quotation mark that is never closed', 'cat,"a feline\nqi,"life force"\n'],
])('takes only the words from a table with %s', (_, text) => {
  expect(parse(text).words).toEqual(['CAT', 'QI']);
});

it('refuses a table with no header whose definitions come first', () => {
  expect(parseWordList('a feline\tcat\nlife force\tqi\n')).toMatchObject({ refusal: { code: 'bad-word-list' } });
});
