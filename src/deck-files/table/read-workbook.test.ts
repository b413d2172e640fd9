import { expect, test } from 'vitest';
import { makeWorkbook, sidesOf } from '../../../test/support/deck-files.ts';
import { readDeck } from '../read-deck.ts';

const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const answerOf = async (cell: string, formats?: (string | number)[]) =>
  sidesOf(await readDeck(makeWorkbook({ Cards: `<row>${text('Why?')}${cell}</row>` }, formats)))[0]?.[1];

test('gives its fullest visible sheet, and names the others', async () => {
  const workbook = makeWorkbook({
    Notes: [['Read me'], ['first'], ['and'], ['again'], ['please']],
    Hidden: Array.from({ length: 9 }, () => ['a', 'b']),
    Sums: [['Week 3'], [], [null, 'Answer', 'Question'], [null, 0.1 + 0.2, 'a, b'], [null, '007', 'Bond']],
  });
  const deck = await readDeck(workbook);
  expect(sidesOf(deck)).toEqual([
    ['a, b', '0.3'],
    ['Bond', '007'],
  ]);
  expect(deck.warnings).toContainEqual(expect.stringMatching(/Only the sheet “Sums”.*\(“Notes”\)/));
});

test.each([
  [9, 0.21, '21%'],
  [12, 1.75, '1 3/4'],
  [4, 1234.5, '1,234.50'],
  [14, 25_404, '1969-07-20'],
  [20, 0.395_833_333_3, '9:30'],
  ['d mmmm yyyy', 25_404, '20 July 1969'],
  ['00000', 501, '00501'],
  ['0.0 &quot;kg&quot;', 2, '2.0 kg'],
  ['[$£-809]#,##0.00', 4.5, '£4.50'],
  ['0.00E+00', 6.022e23, '6.02E+23'],
  ['[[nonsense', 7, '7'],
])('format %s shows %d as %s', async (format, value, shown) => {
  expect(await answerOf(`<c s="1"><v>${value}</v></c>`, [format])).toBe(shown);
});

test.each([
  ['x', 'superscript', '2', 'x²'],
  ['10', 'superscript', '-3', '10⁻³'],
  ['CO', 'subscript', '2', 'CO₂'],
  ['e', 'superscript', 'iπ', 'e^(iπ)'],
])('%s with the %s %s is %s', async (base, align, run, shown) => {
  const runs = `<r><t>${base}</t></r><r><rPr><vertAlign val="${align}"/></rPr><t>${run}</t></r><r><t>!</t></r>`;
  expect(await answerOf(`<c t="inlineStr"><is>${runs}<rPh><t>guide</t></rPh></is></c>`)).toBe(`${shown}!`);
});

test('sections, half-filled rows, hidden rows and totals are skipped and named', async () => {
  const rows = [
    `<row>${text('Animals')}</row>`,
    `<row>${text('dog')}${text('Hund')}</row>`,
    `<row>${text('cow')}</row>`,
    `<row hidden="1">${text('pig')}${text('Schwein')}</row>`,
    `<row>${text('cat')}${text('Katze')}</row>`,
    `<row>${text('Colours')}</row>`,
    `<row>${text('red')}${text('rot')}</row>`,
    `<row>${text('Words so far')}<c><f>COUNTA(B1:B7)</f><v>4</v></c></row>`,
  ];
  const deck = await readDeck(makeWorkbook({ Cards: rows.join('') }));
  expect(sidesOf(deck).map(([front]) => front)).toEqual(['dog', 'cat', 'red']);
  expect(deck.warnings).toEqual([
    'Line 4: hidden in the sheet, so skipped.',
    'Line 8: a total of other rows, so skipped.',
    'Lines 1, 6: read as a heading, not as a card: “Animals”, “Colours”.',
    'Line 3: no answer, so skipped.',
  ]);
});
