import { expect, it } from 'vitest';
import type { NoteContent } from '../../cards/note.ts';
import { cardText } from '../../deck-files/render/card-text.ts';
import { puzzleOf } from './pick-card.ts';

const basic = (front: string, back: string): NoteContent => ({ kind: 'basic', format: 'html', front, back });
const puzzleOfCard = (content: NoteContent, ordinal: number) => puzzleOf(content, cardText(content, ordinal));
const LONG = 'a long explanation '.repeat(6).trim();

it('makes the question the clue, and the answer the secret, as plain text', () => {
  expect(puzzleOfCard(basic('<b>Capital</b><br>of Peru', 'Lima&nbsp;'), 0)).toEqual({
    clue: 'Capital of Peru',
    secret: 'Lima',
  });
  expect(puzzleOfCard(basic('dog', 'Hund'), 1)).toEqual({ clue: 'Hund', secret: 'dog' });
});

it('hides the deletion of a cloze', () => {
  const puzzle = puzzleOfCard({ kind: 'cloze', format: 'text', text: '{{c1::Oslo}} is in {{c2::Norway}}' }, 1);
  expect(puzzle).toEqual({ secret: 'Norway', clue: expect.stringMatching(/^Oslo is in \W+$/) });
});

it('plays a term with a long explanation, or a number, the other way round', () => {
  expect(puzzleOfCard(basic('zwei', '2'), 0)).toEqual({ clue: '2', secret: 'zwei' });
  expect(puzzleOfCard(basic('Federalism', LONG), 0)).toEqual({ clue: LONG, secret: 'Federalism' });
});

it("gives a kept word's meaning, without its letters or its base", () => {
  const words = [{ word: 'CATS', meanings: ['plural of CAT: a feline'] }];
  expect(puzzleOfCard({ kind: 'anagram', letters: 'ACST', words, wordList: '' }, 0)).toEqual({
    clue: 'plural: a feline',
    secret: 'CATS',
  });
});

it('never prints the secret in the clue', () => {
  expect(puzzleOfCard(basic('Photosynthesis', `Photosynthesis is ${LONG}`), 0)?.clue).toBe(`… is ${LONG}`);
  const cloze = puzzleOfCard({ kind: 'cloze', format: 'text', text: '{{c1::Oslo}} lies on the Oslofjord' }, 0);
  expect(cloze?.clue).toMatch(/ lies on the …$/);
  const words = [{ word: 'QEPIQ', meanings: ['100 qepiq equal 1 manat'] }];
  expect(puzzleOfCard({ kind: 'anagram', letters: 'EIPQQ', words, wordList: '' }, 0)?.clue).toBe('100 … equal 1 manat');
});

it.each([
  ['a number', basic('2 + 2', '4')],
  ['a picture for a question', basic('<img src="flag.png">', 'Peru')],
  ['a formula', basic('Area of a circle', '\\(\\pi r^2\\)')],
  ['an answer that is its question', basic('Taxi', 'taxi')],
  ['two long sides', basic(LONG, `${LONG}!`)],
])('passes over %s', (_, content) => {
  expect(puzzleOfCard(content, 0)).toBeUndefined();
});
