import { expect, test } from 'vitest';
import { EXPORT_FORMAT_NAMES } from '../../../cards/export-formats.ts';
import type { BasicNote, Note } from '../../../cards/note.ts';
import { readDeckSync } from '../../../deck-files/read-deck.ts';
import { writeDeck } from '../../../deck-files/write/write-deck.ts';
import { fromBatch, toBatches } from './batches.ts';
import { matchNotes } from './match-notes.ts';

const note = (front: string, back: string, guid?: string, more?: Partial<BasicNote>): Note => ({
  content: { kind: 'basic', format: 'text', front, back, ...more },
  tags: [],
  ...(guid && { guid }),
});

function match(file: Note[], deck: Note[]) {
  const stored = deck.map((held, position) => ({ ...held, id: `n${position}`, deckId: 'd', position }));
  const { added, changed, counts } = matchNotes({ file: toBatches(file), deck: toBatches(stored) });
  return { added: added.flatMap(fromBatch), changed: changed.flatMap(fromBatch), counts };
}

test('a guid comes before the text', () => {
  const { changed } = match([note('b', '2', 'x')], [note('b', '2', 'y'), note('a', '1', 'x')]);
  expect(changed).toMatchObject([{ id: 'n1', content: { front: 'b' } }]);
});

test('repeated fronts are told apart by their backs, and repeated rows pair one to one', () => {
  const deck = [note('bank', 'shore'), note('bank', 'money')];
  expect(match([deck[1]!, deck[0]!, deck[0]!], deck).counts).toEqual({ added: 1, updated: 0, unchanged: 2 });
});

test('a new back updates a unique front, and never overwrites a repeated one', () => {
  const deck = [note('dog', 'Hunt'), note('bank', 'shore'), note('bank', 'money')];
  const { changed, added } = match([note('dog', 'Hund'), note('bank', 'shore'), note('bank', 'to tilt')], deck);
  expect(changed).toMatchObject([{ id: 'n0', content: { back: 'Hund' } }]);
  expect(added).toEqual([note('bank', 'to tilt')]);
});

test('notes with different guids are not joined by their fronts', () => {
  expect(match([note('bank', 'money', 'x')], [note('bank', 'shore', 'y')]).counts.added).toBe(1);
});

test('a plainer copy of the deck changes nothing', () => {
  const deck = [note('<b>dog</b>', 'Hund', 'x', { format: 'html', reversed: true })];
  expect(match([note('dog', 'Hund'), note('Hund', 'dog')], deck).counts).toEqual({
    added: 0,
    updated: 0,
    unchanged: 2,
  });
});

test('an update keeps the tags and the reverse card', () => {
  const stored = { ...note('dog', 'Hunt', undefined, { reversed: true }), tags: ['mine'] };
  const { changed } = match([{ ...note('dog', 'Hund'), tags: ['pet'] }], [stored]);
  expect(changed).toMatchObject([{ tags: ['mine', 'pet'], content: { back: 'Hund', reversed: true } }]);
});

test.each(EXPORT_FORMAT_NAMES)("a deck's own export as %s changes nothing in it", (format) => {
  const cloze = (text: string, format: 'html' | 'markdown'): Note => ({
    content: { kind: 'cloze', format, text, extra: 'More' },
    tags: [],
  });
  const notes = [
    note('What is $e^0$?', '$$1$$', undefined, { format: 'markdown' }),
    cloze('{{c1::Juneau}} is in <b>{{c2::Alaska}}</b>', 'html'),
    cloze('Water is {{c1::wet::a state}}', 'html'),
    cloze('Ice is {{c1::cold}}', 'markdown'),
  ];
  const file = readDeckSync(writeDeck({ name: 'Mixed', notes, media: [] }, format));
  expect(match([...file.notes], notes).counts).toEqual({ added: 0, updated: 0, unchanged: 5 });
});

test("a Markdown file corrects a cloze's words", () => {
  const stored: Note = { content: { kind: 'cloze', format: 'html', text: 'Ice is {{c1::hot}}' }, tags: [] };
  const { changed } = match([...readDeckSync(Buffer.from('C: Ice is [cold]')).notes], [stored]);
  expect(changed).toMatchObject([{ content: { text: 'Ice is {{c1::cold}}' } }]);
});

test('notes are paired across batches, in any order and any script', () => {
  const deck = Array.from({ length: 1200 }, (_, n) => note(`語 ${n}`, `é\n${n}`));
  expect(match(deck.toReversed(), deck).counts).toEqual({ added: 0, updated: 0, unchanged: 1200 });
});
