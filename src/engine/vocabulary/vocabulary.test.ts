import { expect, test } from 'vitest';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { vocabularyOf } from './vocabulary.ts';
import { NO_RECORD } from './word-record.ts';

const shipped = loadLexicon();
const WORDS = ['JOIN', 'JO', 'QI', 'RETSINA', 'VERVEL'];

test('a newcomer is taken to know the everyday words', () => {
  expect(WORDS.filter(vocabularyOf(NO_RECORD, shipped).isWithinReach)).toEqual(['JOIN']);
});

test('a word played, and any anagram of a card, is within reach', () => {
  const { isWithinReach } = vocabularyOf({ ...NO_RECORD, played: ['QI'], cards: ['AEINRST'] }, shipped);
  expect(WORDS.filter(isWithinReach)).toEqual(['JOIN', 'QI', 'RETSINA']);
});
