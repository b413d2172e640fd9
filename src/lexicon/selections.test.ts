import { expect, it } from 'vitest';
import { lexiconFromText } from '../node/load-lexicon.ts';
import { chanceOfDrawing, findWords, likeliestWords, qWithoutU, twoLetterWords } from './selections.ts';

const lexicon = lexiconFromText('small', 'qi ho at faqir qat quit tea eat tee zee tit'.replaceAll(' ', '\n'));

it('selects every two-letter word', () => {
  expect(twoLetterWords(lexicon)).toEqual(['AT', 'HO', 'QI']);
});

it('selects Q without U, shortest first', () => {
  expect(qWithoutU(lexicon)).toEqual(['QI', 'QAT', 'FAQIR']);
});

it('ranks words by the ways to draw them, and leaves out those that the bag cannot give', () => {
  expect(likeliestWords(lexicon, 3, 'AAEEEEEEIIIIIIIIIQTT')).toEqual(['TEE', 'EAT', 'TEA', 'QAT']);
});

it('gives the chance of drawing a word', () => {
  // Of the ten pairs in the bag, six are an A and a T, and one is two As.
  expect(['AT', 'AA', 'AAA', 'HO'].map((word) => chanceOfDrawing(word, 'AATTT'))).toEqual([0.6, 0.1, 0, 0]);
});

it('selects no offensive or unsavoury word', () => {
  expect(likeliestWords(lexiconFromText('rude', 'fart\npuke\nraft'), 4, 'AEFKPRTU')).toEqual(['RAFT']);
});

it('finds the words that pass every filter', () => {
  expect(findWords(lexicon, { letters: 'tae?', partial: true, shortest: 3, pattern: '*t' })).toEqual(['EAT', 'QAT']);
  expect(findWords(lexicon, { longest: 3, pattern: '*a*', uncommon: true })).toEqual(['QAT']);
});
