import { expect, it } from 'vitest';
import { lexiconFromText } from '../node/load-lexicon.ts';
import { likeliestWords, qWithoutU, twoLetterWords } from './selections.ts';

const lexicon = lexiconFromText('small', 'qi ho at faqir qat quit tea eat tee zee tit'.replaceAll(' ', '\n'));

it('selects every two-letter word', () => {
  expect(twoLetterWords(lexicon)).toEqual(['AT', 'HO', 'QI']);
});

it('selects Q without U, shortest first', () => {
  expect(qWithoutU(lexicon)).toEqual(['QI', 'QAT', 'FAQIR']);
});

it('ranks words by the ways to draw them, and leaves out those that the bag cannot give', () => {
  const tileCounts = { A: 2, E: 6, I: 9, Q: 1, T: 2 };
  expect(likeliestWords(lexicon, { length: 3, count: 9, tileCounts })).toEqual(['TEE', 'EAT', 'TEA', 'QAT']);
  expect(likeliestWords(lexicon, { length: 3, count: 1, tileCounts })).toEqual(['TEE']);
});

it('selects no offensive or unsavoury word', () => {
  const tileCounts = { A: 1, E: 1, F: 1, K: 1, P: 1, R: 1, T: 1, U: 1 };
  expect(likeliestWords(lexiconFromText('rude', 'fart\npuke\nraft'), { length: 4, count: 3, tileCounts })).toEqual([
    'RAFT',
  ]);
});
