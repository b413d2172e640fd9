import { expect, test } from 'vitest';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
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

const ofGrade = (length, grade) => shipped.matching('?'.repeat(length)).filter((w) => shipped.commonness(w) === grade);
const [EVERYDAY, RARE] = [ofGrade(3, COMMONNESS.everyday), ofGrade(3, COMMONNESS.rare)];
const UNMET = RARE.at(-1);

function after(...games) {
  return vocabularyOf({ played: games.flatMap(({ played }) => played), cards: [], games }, shipped);
}

test('one who plays rare words of a length is taken to know others, but not longer ones', () => {
  const { isWithinReach } = after({ played: [...EVERYDAY.slice(0, 20), ...RARE.slice(0, 20)], passedUp: [] });
  expect([UNMET, ofGrade(5, COMMONNESS.rare)[0]].filter(isWithinReach)).toEqual([UNMET]);
});

test('passing up a word counts against it only as far as the player sees the words that they know', () => {
  const knowing = ({ everyday }) => {
    const game = {
      played: [...EVERYDAY.slice(0, everyday), ...RARE.slice(0, 6)],
      passedUp: [...EVERYDAY.slice(everyday, 60), UNMET],
    };
    return after(game, game, game).chanceOfKnowing(UNMET);
  };
  expect(knowing({ everyday: 55 })).toBeLessThan(0.2);
  expect(knowing({ everyday: 3 })).toBeGreaterThan(0.5);
});

test('the words of a list in another language are within reach', () => {
  const lexicon = lexiconFromText('test', 'haus\nbaum\nzug\nwald');
  expect(vocabularyOf(NO_RECORD, lexicon).isWithinReach('BAUM')).toBe(true);
});
