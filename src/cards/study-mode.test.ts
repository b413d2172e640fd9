import { expect, test } from 'vitest';
import type { NoteContent } from './note.ts';
import { checkAnswer, STUDY_MODES, wayToAsk } from './study-mode.ts';

const card = (kind: NoteContent['kind'], answers: string[], choices: string[] = [], typed = false) => ({
  kind,
  text: { front: '', back: '', answers, typed },
  choices,
});

test.each([
  [card('basic', ['a'], ['a', 'b']), 'flip type choice'],
  [card('basic', []), 'flip flip flip'],
  [card('anagram', ['TEA'], [], true), 'type type type'],
  [card('word-check', ['yes'], ['yes', 'no']), 'choice choice choice'],
])('%#: a card is asked in a way that suits it', (asked, ways) => {
  expect(STUDY_MODES.map((mode) => wayToAsk(asked, mode)).join(' ')).toBe(ways);
});

test('any anagram is right, and swapped letters are no near miss', () => {
  const anagram = card('anagram', ['RETAINS', 'NASTIER'], [], true);
  expect(['nastier', 'retians'].map((word) => checkAnswer(anagram, word, 'flip').verdict)).toEqual([
    'correct',
    'wrong',
  ]);
});

test('a wrong choice is wrong however like the answer it is', () => {
  expect(checkAnswer(card('basic', ['árbol'], ['árbol', 'arbol']), 'arbol', 'choice').verdict).toBe('wrong');
});
