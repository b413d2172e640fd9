import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { readSecretFile } from './secret-file.ts';

function read(text: string, name = 'words.txt', options = {}) {
  const file = join(tempFolder(), name);
  writeFileSync(file, text);
  return readSecretFile(file, options);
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
  expect(read('Week 3\nowl\tHoots\n42\tThe answer\n').notices).toEqual([
    { text: 'Line 1: skipped as a title.' },
    { text: expect.stringMatching(/^Line 3: skipped, since a secret needs a letter/) },
  ]);
});

test.each([
  ['ID;Wort;Hinweis\n7;Hund;bellt\n9;Katze;miaut', 'Hund:bellt|Katze:miaut', ''],
  ['Category,Word\nAnimals,zebra\nFruit,mango', 'zebra:Animals|mango:Fruit', ''],
  ['category,word,hint\nAnimals,zebra,Striped\nFruit,mango,Sweet', 'zebra:Striped|mango:Sweet', ''],
  ['word,difficulty\nzebra,3\nmango,2', 'zebra|mango', ''],
  ['Question,Answer\nWho hoots?,owl', 'owl:Who hoots?', ''],
  ['Spanish,English\nperro,dog', 'perro:dog', ''],
  ['17,zebra,Striped\n4,otter,Swims', 'zebra:Striped|otter:Swims', ''],
  ['1,zebra\n2,otter', 'zebra|otter', ''],
  ['Animals,zebra\nAnimals,otter\nFruit,mango', 'zebra:Animals|otter:Animals|mango:Fruit', 'wordColumn'],
  ['Animals: zebra\nAnimals: otter', 'zebra:Animals|otter:Animals', 'wordColumn'],
  ['animal,zebra,Has black stripes\nfruit,mango,Is very sweet', 'animal:zebra|fruit:mango', 'wordColumn'],
  ['Who hoots?\towl\nIt purrs all day\tcat', 'owl:Who hoots?|cat:It purrs all day', 'wordColumn'],
  ['zebra – striped, fast\nx-ray — sees bones', 'zebra:striped, fast|x-ray:sees bones', ''],
  ['zebra: striped animal\nowl: hoots', 'zebra:striped animal|owl:hoots', ''],
  ['zebra = striped\nowl = hoots', 'zebra:striped|owl:hoots', ''],
  ['zebra|striped\nowl|hoots', 'zebra:striped|owl:hoots', ''],
  ['zebra, striped animal\nowl, hoots', 'zebra:striped animal|owl:hoots', ''],
  ['zebra,striped, fast\nowl,hoots', 'zebra:striped, fast|owl:hoots', ''],
  ['zebra - striped\nowl\ncat - purrs\nemu - runs', 'zebra:striped|owl|cat:purrs|emu:runs', ''],
  ['cat, dog, sea lion, goat, emu', 'cat|dog|sea lion|goat|emu', ''],
  ['cat;dog;horse;sheep', 'cat|dog|horse|sheep', ''],
  ['"cat","dog","horse","sheep"', 'cat|dog|horse|sheep', ''],
  ['cat,dog,horse\nsheep,goat', 'cat|dog|horse|sheep|goat', 'wordColumn'],
  ['["cat", "dog", "emu", "owl"]', 'cat|dog|emu|owl', ''],
  ['1 zebra\n2 sea lion', 'zebra|sea lion', 'separator'],
  ['zebra (striped, fast)\nowl (hoots)', 'zebra:striped, fast|owl:hoots', 'separator'],
  [
    'Pets: cat, dog, rat\nFruit: fig, lime, pear',
    'cat:Pets|dog:Pets|rat:Pets|fig:Fruit|lime:Fruit|pear:Fruit',
    'wordColumn',
  ],
  ['101 Dalmatians\n12 Angry Men', '101 Dalmatians|12 Angry Men', ''],
  ['x-ray -> sees bones\nowl—hoots\nemu- runs', 'x-ray:sees bones|owl:hoots|emu:runs', 'separator'],
  ['[Pets]\ncat\n\nFruit:\nfig', 'cat|fig', ''],
  ['cat, dog, horse,\nsheep, goat, emu', 'cat|dog|horse|sheep|goat|emu', 'wordColumn'],
  ['Who hoots?\t5\towl\nIt purrs all day\t8\tcat', 'owl:Who hoots?|cat:It purrs all day', 'wordColumn'],
  ['Zebra\tfast, wild, big\nOwl\twise, shy, quiet', 'Zebra:fast, wild, big|Owl:wise, shy, quiet', ''],
  ['cat dog horse sheep', 'cat dog horse sheep', 'separator'],
  ['Easy come, easy go\nWaste not, want not', 'Easy come, easy go|Waste not, want not', 'separator'],
  ['Easy come, easy go\nx-ray\nrock & roll\nsecret', 'Easy come, easy go|x-ray|rock & roll|secret', ''],
])('%j holds %s', (text, expected, doubts) => {
  const { puzzles, notices } = read(text);
  expect(puzzles.map(({ secret, clue }) => (clue ? `${secret}:${clue}` : secret)).join('|')).toBe(expected);
  expect(notices.map(({ option }) => option).join()).toBe(doubts);
});

test.each([
  ['cat dog horse sheep', { separator: 'space' }, ['cat', 'dog', 'horse', 'sheep']],
  ['animal,zebra,Has black stripes', { wordColumn: '2' }, ['zebra']],
  ['cat,dog', { wordColumn: 'all' }, ['cat', 'dog']],
])('%j with %j', (text, options, secrets) => {
  const { puzzles, notices } = read(text, 'words.txt', options);
  expect([puzzles.map(({ secret }) => secret), notices]).toEqual([secrets, []]);
});
