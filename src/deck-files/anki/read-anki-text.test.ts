import { expect, test } from 'vitest';
import { sidesOf } from '../../../test/support/deck-files.ts';
import { readDeckSync } from '../read-deck.ts';

const read = (...lines: string[]) => readDeckSync(Buffer.from(lines.join('\n')));

test('headers give columns their parts, and the other columns are the fields', () => {
  const deck = read(
    ...['#Separator:Tab', '#GUID column:1', '#notetype column:2', '#deck column:3', '#tags column:7', '#tags:all'],
    '"g#1"\tBasic (and reversed card)\tGerman\tdog\tHund\t\tnoun pet',
    '# a comment',
    'g2\tCloze\tGerman\t{{c1::Der}} {{c2::Hund}}\tnote',
    'g3\tExample\tGerman\t"say ""hi"""\t"a\tb"\tmore',
  );
  expect(deck).toMatchObject({
    format: 'anki-text',
    name: 'German',
    warnings: [expect.stringContaining('“Example” makes one card')],
  });
  expect(deck.notes[0]).toMatchObject({ guid: 'g#1', tags: ['noun', 'pet', 'all'] });
  expect(sidesOf(deck)).toEqual([
    ['dog', 'Hund'],
    ['Hund', 'dog'],
    ['[...] Hund', 'Der Hund\nnote'],
    ['Der [...]', 'Der Hund\nnote'],
    ['say "hi"', 'a\tb\nmore'],
  ]);
});

test.each(['#separator:Semicolon;;', '#separator:;;;', '"#separator:;";;'])(
  '%s, as a spreadsheet pads it, still holds',
  (header) => {
    expect(sidesOf(read(header, '#html:true;;', 'a,b;<b>c</b>,d;'))).toEqual([['a,b', 'c,d']]);
  },
);

test('markup is text unless the file says it is HTML', () => {
  expect(sidesOf(read('#html:false', '<b>\tbold'))).toEqual([['<b>', 'bold']]);
  expect(sidesOf(read('#html:true', '<b>city</b>\tSan&nbsp;José'))).toEqual([['city', 'San José']]);
});

test('a header that names no column is refused with its line', () => {
  expect(() => read('#html:true', '#tags column:last', 'a\tb')).toThrow(/^Line 2 names no column/);
});

test('a title above or below the headers is named, and is no card', () => {
  const deck = read('German', '#guid column:1', 'Week 3\t\t', 'g\tdog\tHund');
  expect(sidesOf(deck)).toEqual([['dog', 'Hund']]);
  expect(deck.warnings).toEqual([expect.stringMatching(/^Line 1.*German/), expect.stringMatching(/^Line 3.*Week 3/)]);
});

test.each([
  ['Einfach', 1],
  ['Einfach (und die umgekehrte Richtung)', 2],
  ['Basique (carte inversée optionnelle)', 1],
  ['Básico (y tarjeta invertida)', 2],
  ['Простая (с обратной карточкой)', 2],
  ['Basic (and reversed card)-7a1f3', 2],
])('a note of the type %s makes %i', (type, cards) => {
  const deck = read('#separator:tab', `#notetype:${type}`, 'cat\tKatze');
  expect([sidesOf(deck).length, deck.warnings]).toEqual([cards, []]);
});

test.each(['true', 'false'])('a hint starts at the first ::, with html:%s', (html) => {
  expect(sidesOf(read('#separator:tab', `#html:${html}`, '{{c1::a::b::c}}\t'))).toEqual([['[b::c]', 'a']]);
});
