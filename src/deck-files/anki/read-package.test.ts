import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { CLOZE, makeAnkiPackage, REVERSED } from '../../../test/support/anki-package.ts';
import { PNG, sidesOf } from '../../../test/support/deck-files.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { readDeckSync } from '../read-deck.ts';

const VOCABULARY = {
  name: 'Vocabulary',
  cloze: false,
  fieldNames: ['Word', 'Meaning', 'Note'],
  templates: [
    { name: 'Recall', front: '{{Word}}<script>go()</script>', back: '{{Meaning}}{{#Note}} ({{Note}}){{/Note}}' },
  ],
};

describe.each([1, 2, 3] as const)('a package of version %i', (version) => {
  test('gives the cards that its rows list, not its decoy', () => {
    const notes = [
      {
        type: REVERSED,
        fields: ['dog', 'Hund'],
        cards: [{}, {}],
        tags: ' pet noun ',
        guid: 'abc',
        deck: 'German::Nouns',
      },
      { type: REVERSED, fields: ['cat', 'Katze'], cards: [{ ord: 1 }], deck: 'German::Nouns' },
      { type: CLOZE, fields: ['{{c1::Der}} {{c2::Hund}}', ''], cards: [{ ord: 1 }], deck: 'German::Grammar' },
      { type: VOCABULARY, fields: ['ja', 'yes', 'short'], deck: 'German::Grammar' },
    ];
    const deck = readDeckSync(makeAnkiPackage(notes, { version }));
    expect(sidesOf(deck)).toEqual([
      ['dog', 'Hund'],
      ['Hund', 'dog'],
      ['Katze', 'cat'],
      ['Der [...]', 'Der Hund'],
      ['ja', 'yes (short)'],
    ]);
    expect(deck.name).toBe('German');
    expect(deck.notes[0]).toMatchObject({
      guid: 'abc',
      tags: ['pet', 'noun', 'Nouns'],
      content: { kind: 'basic' },
    });
    expect(deck.warnings).toContain('Left out the scripts of 1 note type: Vocabulary.');
  });

  test('keeps media that can hold no script, and names the rest', () => {
    const media = { 'a b.png': PNG, 'page.png': Buffer.from('<svg onload="go()"/>') };
    const deck = readDeckSync(
      makeAnkiPackage([{ fields: ['<img src="a%20b.png">', '[sound:gone.mp3]'] }], { version, media }),
    );
    expect(deck.media.map(({ name, mediaType, bytes }) => [name, mediaType, Buffer.from(bytes)])).toEqual([
      ['a b.png', 'image/png', PNG],
    ]);
    expect(deck.warnings).toEqual([
      expect.stringMatching(/1 media file.*page\.png/),
      expect.stringMatching(/1 media file.*gone\.mp3/),
    ]);
  });
});

test('due dates, suspension, memory and the reviews since the last reset carry over', () => {
  const [created, at] = [1_700_000_000, 1_700_000_000_000];
  const reviews = [
    { id: at + 1, ease: 1 },
    { id: at + 2, ease: 0, type: 4, factor: 0 },
    { id: at + 3, ease: 3 },
    { id: at + 4, ease: 4, type: 3, factor: 0 },
    { id: at + 5, ease: 0, type: 4 },
  ];
  const cards = [
    { type: 2, queue: -1, due: 10, ivl: 7, data: '{"s":12.1,"d":5.6}', reviews },
    { type: 1, due: created + 600 },
  ];
  const deck = readDeckSync(makeAnkiPackage([{ type: REVERSED, fields: ['a', 'b'], cards }], { created }));
  expect(deck.notes[0]?.progress).toMatchObject([
    {
      phase: 'review',
      suspended: true,
      due: at + 10 * 86_400_000,
      intervalDays: 7,
      memory: { stability: 12.1, difficulty: 5.6 },
      reviews: [{ at: at + 3, grade: 3 }],
    },
    { phase: 'learning', suspended: false, due: at + 600_000 },
  ]);
  expect(deck.warnings).toEqual([expect.stringContaining('4 history rows')]);
});

describe('a package that cannot be read', () => {
  const bytes = makeAnkiPackage([{ fields: ['a', 'b'] }]);
  const withPart = (name: string, part: Uint8Array) => zipSync({ ...unzipSync(bytes), [name]: part });

  test.each([
    ['cut short', bytes.subarray(0, -40), /damaged.*cut short/],
    ['not compressed', withPart('collection.anki21b', Buffer.from('not what it should be at all')), /damaged/],
    [
      'too wide a window',
      withPart('media', Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0)),
      /limit of 128 MB/,
    ],
    ['too new', withPart('meta', Uint8Array.of(8, 4)), /version 4.*Support older Anki versions/],
    ['no database', zipSync({ 'collection.anki2': Buffer.from('not a database') }), /damaged.*collection/],
  ])('%s', (_, file, message) => {
    expect(() => readDeckSync(file)).toThrow(message);
  });

  test('a changed byte gives a refusal or the same cards', () => {
    fc.assert(
      fc.property(fc.integer({ min: 4, max: bytes.length - 1 }), (at) => {
        const outcome = (() => {
          try {
            return sidesOf(readDeckSync(bytes.with(at, bytes[at]! ^ 0x10)));
          } catch (error) {
            return error;
          }
        })();
        if (!(outcome instanceof WordkeepError)) expect(outcome).toEqual([['a', 'b']]);
      }),
    );
  });
});
