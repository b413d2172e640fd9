import { expect, test } from 'vitest';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { anagramCard, meaningCard, wordCheckCard } from './word-cards.ts';

const lexicon = loadLexicon();

test.each(['COKE', 'DOPE', 'BUMP', 'ACID', 'TRIP'])('a card for %s has only its harmless meanings', (word) => {
  const adult = /cocaine|marijuana|drugs|erotic|lysergic/;
  expect(lexicon.definitions(word).join()).toMatch(adult);
  for (const card of [anagramCard(word, lexicon, lexicon), wordCheckCard(word, lexicon, lexicon)]) {
    expect(JSON.stringify(card)).toContain(lexicon.definitions(word)[0]);
    expect(JSON.stringify(card)).not.toMatch(adult);
  }
});

test('a word whose first meaning is about drugs or sex is not wholesome, and one that only looks so is', () => {
  const words = ['UPLIFT', 'UPLIFTS', 'MORPHINE', 'CHILD', 'ROBIN', 'PEARL', 'HEROINE', 'PAT'];
  expect(words.filter((word) => !lexicon.isWholesome(word))).toEqual(['UPLIFT', 'UPLIFTS', 'MORPHINE']);
});

test('an unsavoury anagram is taken as an answer, and not shown', () => {
  expect(anagramCard('ELBOW', lexicon, lexicon).content).toMatchObject({ alsoRight: ['BOWEL'] });
});

test('a card that asks for a word by its meaning does not print it', () => {
  expect(meaningCard('QEPIQ', lexicon)?.content).toMatchObject({ front: expect.stringContaining('100 … equal') });
  expect(meaningCard('MICE', lexicon)?.content).toMatchObject({ front: expect.stringMatching(/^plural of …:/) });
});
