import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sidesOf } from '../../../test/support/deck-files.ts';
import { readDeckSync } from '../read-deck.ts';
import type { TableOptions } from './columns.ts';

const read = (text: string, options?: TableOptions) => readDeckSync(Buffer.from(text), options);
const cards = (text: string, options?: TableOptions) => sidesOf(read(text, options));

describe('commas in cards.txt', () => {
  const lines = [
    ['Miles in one astronomical unit?,93,000,000', 'Miles in one astronomical unit?', '93,000,000'],
    [
      'Facing north, you turn 90° clockwise. Which way now?,East',
      'Facing north, you turn 90° clockwise. Which way now?',
      'East',
    ],
    ['Name the primary colours?,red, yellow, blue', 'Name the primary colours?', 'red, yellow, blue'],
    ['"Paris, Texas is in which country","USA"', 'Paris, Texas is in which country', 'USA'],
    ['Who is called "The Boss"?,Springsteen', 'Who is called "The Boss"?', 'Springsteen'],
    ['"Hello" in French?,bonjour', '"Hello" in French?', 'bonjour'],
    ['What is 5 - 3?,2', 'What is 5 - 3?', '2'],
    ['What is 999 + 1?,1,000', 'What is 999 + 1?', '1,000'],
    ['Capital of France:,Paris', 'Capital of France:', 'Paris'],
    ['Half of three?,1,5', 'Half of three?', '1,5'],
    ['Fifty plus 50,100', 'Fifty plus 50', '100'],
    ['max(1,2),2', 'max(1,2)', '2'],
    ['hello,\u00a0friend,bonjour', 'hello,\u00a0friend', 'bonjour'],
    ['el perro, dog', 'el perro', 'dog'],
    ['#FF0000,red', '#FF0000', 'red'],
    ['# of legs on a spider?,8', '# of legs on a spider?', '8'],
    ['std::vector,an array', 'std::vector', 'an array'],
  ];

  test.each(lines)('%s', (line, ...sides) => {
    expect(cards(line)).toEqual([sides]);
  });

  test('any of these lines can share a file', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(lines, { minLength: 2 }), (chosen) => {
        expect(cards(chosen.map(([line]) => line).join('\n'))).toEqual(chosen.map((entry) => entry.slice(1)));
      }),
      { numRuns: 300 },
    );
  });

  test('a third column on every line is a tag', () => {
    const deck = read('What is 5 + 5?,10,Maths\nMiles to the sun?,93,000,000,Outer space');
    expect(sidesOf(deck)).toEqual([
      ['What is 5 + 5?', '10'],
      ['Miles to the sun?', '93,000,000'],
    ]);
    expect(deck.notes.map(({ tags }) => tags)).toEqual([['Maths'], ['Outer_space']]);
  });

  test.each([
    ['a,b\nWhat is this?\nc,d', /^Line 2 has no answer: “What is this\?”\. Write one after a comma/],
    ['What is this?\nc,d', /^Line 1 has no answer/],
    ['a,b\n\nWhy?,', /^Line 3 has no answer/],
    ['a,b\n,d', /^Line 2 has no question/],
    ['a\tb\nWhy?\nc\td', /^Line 2 has no answer/],
    ['a,b\nc,d\nred,green,blue', /^Line 3 could be split in more than one way.*quotation marks/],
    ['"a\nb",c\n"Paris,France\nd,e', /^Line 3 opens a quotation mark/],
  ])('%j is refused with its line and the mend', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('separators', () => {
  test.each([
    [
      'meeting,9:30\nlunch,12:00',
      [
        ['meeting', '9:30'],
        ['lunch', '12:00'],
      ],
    ],
    ['quick\tfast; rapid', [['quick', 'fast; rapid']]],
    ['Two gases in air\t- nitrogen\n- oxygen', [['Two gases in air', '- nitrogen\n- oxygen']]],
    [
      'go - ir, andar\nwell-off - rico - acomodado',
      [
        ['go', 'ir, andar'],
        ['well-off', 'rico - acomodado'],
      ],
    ],
    [
      'pi;3,14\ne;2,72',
      [
        ['pi', '3,14'],
        ['e', '2,72'],
      ],
    ],
    [
      'big;large; huge\nsmall;tiny',
      [
        ['big', 'large; huge'],
        ['small', 'tiny'],
      ],
    ],
    [
      'a-|-b\nc-|-d',
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
    ],
    [
      'a::b, c\nd::e, f',
      [
        ['a', 'b, c'],
        ['d', 'e, f'],
      ],
    ],
    [
      'dog\tHund;cat\tKatze; Kater;',
      [
        ['dog', 'Hund'],
        ['cat', 'Katze; Kater'],
      ],
    ],
    [
      'null\t0\n007\t1/2\n=1+1\t=2',
      [
        ['null', '0'],
        ['007', '1/2'],
        ['=1+1', '=2'],
      ],
    ],
    ['```csv\na,b\n```\n', [['a', 'b']]],
    [
      'a - b\nc – d\ne\u00a0-\u00a0f',
      [
        ['a', 'b'],
        ['c', 'd'],
        ['e', 'f'],
      ],
    ],
    [
      'a, b, , c.\nd, e, f, \ng, h, , ',
      [
        ['a', 'b\nc.'],
        ['d', 'e\nf'],
        ['g', 'h'],
      ],
    ],
  ])('%j', (text, expected) => {
    expect(cards(text)).toEqual(expected);
  });

  test('the one that is given wins', () => {
    expect(cards('meeting,9:30', { separator: ':' })).toEqual([['meeting,9', '30']]);
    expect(cards('a,b\tc', { separator: 'Comma' })).toEqual([['a', 'b\tc']]);
  });
});

test.each([
  '| Spanish | English |\n| --- | :-: |\n| perro | dog |\n| gato | cat |\n',
  '# Pets\n\nTerm | Definition\n-|-\nperro | dog\ngato | cat',
  '• perro – dog\n• gato – cat',
  '- perro: dog\n\n- gato: cat\n',
  'Question: perro\nAnswer: dog\n\nQuestion: gato\nAnswer: cat',
  '```\n#separator:tab\nperro\tdog\ngato\tcat\n```',
  '```md\nQ: perro\nA: dog\nQ: gato\nA: cat\n```\n',
])('a list pasted from a document or a chat: %j', (text) => {
  expect(cards(text)).toEqual([
    ['perro', 'dog'],
    ['gato', 'cat'],
  ]);
});

test.each([
  ['- ing,a suffix\nun-,a prefix', '- ing'],
  ['- 1\tminus one\n- 2\tminus two', '- 1'],
  ['Draw a table,"a | b\n--- | ---\n1 | 2"\nc,d', 'Draw a table'],
])('%j only looks like such a list', (text, front) => {
  expect(cards(text)[0]?.[0]).toBe(front);
});

describe('columns', () => {
  const text = 'expression,reading,meaning,tags,guid\n会う,あう,"to meet, to see",N5 verb,k1';

  test('a header picks them, and the others are kept', () => {
    expect(read(text).notes).toEqual([
      {
        content: { kind: 'basic', format: 'text', front: '会う', back: 'to meet, to see', extra: 'あう' },
        tags: ['N5', 'verb'],
        guid: 'k1',
      },
    ]);
  });

  test('they can be chosen by name or number', () => {
    expect(cards(text, { front: 'Meaning', back: '2' })).toEqual([['to meet, to see', 'あう\n会う']]);
    expect(cards('Spanish,English\nperro,dog', { front: 'english' })).toEqual([['dog', 'perro']]);
    expect(() => read(text, { back: 'kana' })).toThrow(/no column “kana”.*1 to 5.*reading/);
    expect(() => read(text, { front: '1', back: 'expression' })).toThrow(/must be different/);
  });

  test('a card that looks like a header stays a card', () => {
    expect(cards('left,right\nfront,back')).toHaveLength(2);
    expect(cards('front,back\nleft,right', { header: false })).toHaveLength(2);
  });

  test('a title is named, never dropped in silence', () => {
    expect(read('Week 3\ndog,Hund').warnings).toEqual(['Line 1: read as a heading, not as a card: “Week 3”.']);
  });
});

test('the same deck gives the same cards however it is saved', () => {
  const rows = [
    ['l’œuf', 'the egg, 2 €'],
    ['Ça va?', 'Fine'],
    ['mille', '1,000'],
  ];
  const windows1252 = (text: string) =>
    Buffer.from(text.replace('’', '\x92').replace('œ', '\x9c').replace('€', '\x80'), 'latin1');
  const saving = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|', ' - ', '@@'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    above: fc.subarray(['French words', '', '# from class, week 3']),
    header: fc.constantFrom([], [['Question', 'Answer']], [['FRONT', 'BACK']], [['term', 'definition']]),
    quote: fc.constantFrom('', '"'),
    encode: fc.constantFrom(
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\ufeff${text}`),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      windows1252,
    ),
  });
  fc.assert(
    fc.property(saving, ({ separator, lineEnd, above, header, quote, encode }) => {
      const lines = [...header, ...rows].map((cells) => cells.map((cell) => quote + cell + quote).join(separator));
      expect(sidesOf(readDeckSync(encode([...above, ...lines].join(lineEnd))))).toEqual(rows);
    }),
    { numRuns: 400 },
  );
});
