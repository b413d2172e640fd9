import { expect, it } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { DIFFICULTIES, difficultyOf } from '../../hangman/difficulty.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { pickWord } from './pick-word.ts';

it.each(DIFFICULTIES)('picks varied, common, inoffensive and defined words when %s', (difficulty) => {
  const [lexicon, random] = [loadLexicon(), seededRandom(1)];
  const words: string[] = [];
  while (words.length < 300) words.push(pickWord(lexicon, difficulty, random, words));
  expect(new Set(words).size).toBe(300);
  for (const word of words) {
    expect(difficultyOf(word)).toBe(difficulty);
    expect(lexicon.commonness(word)).toBeGreaterThanOrEqual(COMMONNESS.familiar);
    expect(lexicon.isWholesome(word)).toBe(true);
    expect(lexicon.definitions(word)[0]).toMatch(/^\(/);
  }
});

it('passes over grim, inflected and recent words', () => {
  const lexicon = lexiconFromText('few', 'murder\nsuicide\npencils\npencil\nisland');
  for (let seed = 0; seed < 20; seed++)
    expect(pickWord(lexicon, 'medium', seededRandom(seed), ['island'])).toBe('pencil');
});

it('makes do with a list that has no common English word, but never with an offensive one', () => {
  expect(pickWord(lexiconFromText('Polish', 'żółw\nshit'), 'easy', seededRandom(1))).toBe('żółw');
  expect(() => pickWord(lexiconFromText('rude', 'shit'), 'easy', seededRandom(1))).toThrow('only offensive words');
});

it('passes over words with any meaning about drugs or sex', () => {
  const lexicon = lexiconFromText('few', 'coke\ndope\nbump\nuplift\nweed\njazz\nquiz');
  const picked = Array.from({ length: 40 }, (_, seed) => pickWord(lexicon, 'hard', seededRandom(seed), ['jazz']));
  expect(new Set(picked)).toEqual(new Set(['quiz']));
});
