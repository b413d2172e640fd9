import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { readSecretFile } from './secret-file.ts';

function read(text: string, name = 'words.txt') {
  const file = join(tempFolder(), name);
  writeFileSync(file, text);
  return readSecretFile(file);
}

test.each([
  ['tabs', 'ice cream\tCold, sweet\nzebra\tStriped\n'],
  ['commas', 'ice cream,"Cold, sweet"\r\n,\r\nzebra,Striped\r\n'],
  ['semicolons', 'ice cream;Cold, sweet\nzebra;Striped'],
  ['a title and a header', 'Week 3\nWord,Clue\nice cream,"Cold,\nsweet"\nzebra,Striped'],
  ['the clues first', 'Hint\tAnswer\nCold, sweet\tice cream\nStriped\tzebra'],
  ['a title alone', 'Week 3\nice cream\tCold, sweet\nzebra\tStriped'],
  ['a stray tab', 'Word,Clue\nice cream,"Cold,\tsweet"\nzebra,Striped'],
  ['colour codes', 'ice cream\t\x1b[32mCold, sweet\x1b[0m\nzebra\tStriped'],
  ['numbered rows', '1.\tice cream\tCold, sweet\n2.\tzebra\tStriped'],
])('reads a table with %s', (_, text) => {
  expect(read(text).puzzles).toEqual([
    { secret: 'ice cream', clue: 'Cold, sweet' },
    { secret: 'zebra', clue: 'Striped' },
  ]);
});

test.each([
  ['numbers', '1. ice cream\n2) 7 seas\n'],
  ['bullets', '- ice cream\n  • 7 seas\n'],
  ['a heading', 'Words:\nice cream\n7 seas\n'],
])('reads a list with %s', (_, text) => {
  expect(read(text).puzzles).toEqual([{ secret: 'ice cream' }, { secret: '7 seas' }]);
});

test('leaves a comma in a phrase, except in a CSV file', () => {
  const text = 'Easy come, easy go\nWaste not, want not\n';
  expect(read(text).puzzles[0]).toEqual({ secret: 'Easy come, easy go' });
  expect(read(text, 'words.csv').puzzles[0]).toEqual({ secret: 'Easy come', clue: 'easy go' });
});

test('keeps quotation marks that belong to a clue', () => {
  expect(read('owl\t"Hoo" it says\ncat\tPurrs').puzzles.map(({ clue }) => clue)).toEqual(['"Hoo" it says', 'Purrs']);
});

test('says what it passed over', () => {
  expect(read('Week 3\nowl\tHoots\n42\tThe answer\n').warnings).toEqual([
    'Skipped 1 line at the top, as a title.',
    expect.stringMatching(/^Skipped 1 line, first line 3: /),
  ]);
});
