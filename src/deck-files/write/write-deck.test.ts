import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { REVERSED } from '../../../test/support/anki-package.ts';
import { PNG, sidesOf } from '../../../test/support/deck-files.ts';
import { EXPORT_FORMAT_NAMES, type ExportFormat } from '../../cards/export-formats.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';
import { readDeckSync } from '../read-deck.ts';
import { writeDeck } from './write-deck.ts';

const write = (notes: ParsedNote[], format: ExportFormat) => writeDeck({ name: 'My "deck"', notes, media: [] }, format);
const plain = (front: string, back: string): ParsedNote => ({
  content: { kind: 'basic', format: 'text', front, back },
  tags: [],
});

const everyKind: ParsedNote[] = [
  {
    content: { kind: 'basic', format: 'html', front: '<b>dog</b> &amp; co', back: 'Hund', reversed: true },
    tags: ['pet'],
    guid: '=g',
  },
  { content: { kind: 'basic', format: 'markdown', front: '*x*', back: 'a\nQ: b', extra: 'more' }, tags: [] },
  { content: { kind: 'cloze', format: 'text', text: 'Wow!{{c1::a}} [and] {{c2::b}}' }, tags: [] },
  { content: { kind: 'template', type: REVERSED, fields: ['cat', 'Katze'], ordinals: [1] }, tags: [] },
  {
    content: { kind: 'anagram', letters: 'ACT', words: [{ word: 'CAT', meanings: ['a pet'] }], wordList: 'Ours' },
    tags: [],
  },
];

describe.each(EXPORT_FORMAT_NAMES)('%s', (format) => {
  test('gives every kind of card back', () => {
    expect(sidesOf(readDeckSync(write(everyKind, format)))).toEqual(sidesOf({ notes: everyKind }));
  });

  test('gives any text back as it was', () => {
    const piece = fc.constantFrom(
      ...'=+-@\'",;|#*_[]<>&$\\`~!?.'.split(''),
      'a b',
      'x\ny',
      'x\nQ:',
      'x\n---',
      '1.',
      'é',
      'front',
      '&amp;',
    );
    const side = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 4 }), (sides) => {
        expect(
          sidesOf(
            readDeckSync(
              write(
                sides.map(([front, back]) => plain(front, back)),
                format,
              ),
            ),
          ),
        ).toEqual(sides);
      }),
      { numRuns: 300 },
    );
  });
});

test('no cell that a spreadsheet would run is written bare', () => {
  const notes = [{ ...plain('=1+1', '@SUM(A1)'), tags: ['-x'], guid: '+g' }];
  expect(String(write(notes, 'csv'))).toContain("\n'=1+1,'@SUM(A1),,'-x");
  expect(String(write(notes, 'anki'))).toContain(`\t"&#61;1+1"\t"&#64;SUM(A1)"\t'-x\t'+g`);
  expect(readDeckSync(write(notes, 'anki')).notes[0]).toMatchObject({ tags: ['-x'], guid: '+g' });
});

test('an archive gives back media and progress too', () => {
  const reviews = [{ at: 5, grade: 3, phase: 'new', durationMs: 900 }] as const;
  const progress = [
    { ordinal: 0, phase: 'learning', step: 1, suspended: true, due: 9, intervalDays: 0, lapses: 1, reviews },
  ] as const;
  const deck = {
    name: 'All',
    notes: [...everyKind, { ...plain('a', 'b'), progress }],
    media: [{ name: '../a%20b.png', mediaType: 'image/png', bytes: PNG }],
  };
  expect(readDeckSync(writeDeck(deck, 'archive'))).toEqual({ ...deck, format: 'archive', warnings: [] });
});
