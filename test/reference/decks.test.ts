import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EXPORT_FORMAT_NAMES } from '../../src/cards/export-formats.ts';
import { readDeckSync } from '../../src/deck-files/read-deck.ts';
import { writeDeck } from '../../src/deck-files/write/write-deck.ts';
import { sidesOf } from '../support/deck-files.ts';
import { referencePath } from '../support/reference-data.ts';

const [, ...rows] = readFileSync(referencePath('decks', 'manifest.tsv'), 'utf8').trim().split('\n');

describe.each(rows.map((row) => row.split('\t')))('%s', (file, notes, cards, reviews, media, front, back) => {
  const read = () => readDeckSync(readFileSync(referencePath('decks', file!)));

  test('gives its true counts and first card', () => {
    const deck = read();
    const sides = sidesOf(deck);
    expect([deck.notes.length, sides.length, deck.media.length]).toEqual([notes, cards, media].map(Number));
    const [firstFront, firstBack] = sides[0]!;
    expect(firstFront).toBe(front);
    // A table's other columns follow its answer on lines of their own.
    expect(deck.format === 'table' ? firstBack!.split('\n')[0] : firstBack!.replaceAll('\n', ' ')).toBe(back);
  });

  test('keeps or accounts for every row of its history', () => {
    const deck = read();
    const kept = deck.notes.flatMap(({ progress = [] }) => progress.flatMap((card) => card.reviews)).length;
    const leftOut = Number(/(\d+) history row/.exec(deck.warnings.join())?.[1] ?? 0);
    expect(kept + leftOut).toBe(Number(reviews));
  });

  test.each(EXPORT_FORMAT_NAMES)('keeps its cards through an export as %s', (format) => {
    const deck = read();
    expect(sidesOf(readDeckSync(writeDeck({ ...deck, name: 'Deck' }, format)))).toHaveLength(Number(cards));
  });
});
