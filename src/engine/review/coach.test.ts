import { expect, test } from 'vitest';
import { gameWith, played } from '../../../test/support/crossword-games.ts';
import { standard } from '../../crossword/ruleset.ts';
import { sortTiles } from '../../crossword/tiles.ts';
import { transcriptOf } from '../../crossword/transcript.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { playBotGame } from '../bots/self-play.ts';
import { chooseMissedWords, type Learner, NEWCOMER } from './coach.ts';
import { lessonWeight, levelOf } from './lessons.ts';
import { reviewGame } from './review-game.ts';

const shipped = loadLexicon();
const CLUB_PLAYER = { judgedTurns: 200, equityLoss: 2000 };

function afterPassing(rack: string, learner: Partial<Learner> = {}, lexicon = shipped) {
  const review = reviewGame(transcriptOf(played(gameWith(standard, rack, ''), '-')), lexicon);
  return chooseMissedWords(review, { ...NEWCOMER, seat: 0, ...learner }, lexicon);
}
const wordsOf = (missed: { word: string }[]) => missed.map(({ word }) => word);

test('a missed seven-letter word comes before the shorter ones in it', () => {
  expect(afterPassing('CEIPRTU')).toMatchObject([{ word: 'PICTURE', turnNumber: 1, again: false }]);
});

test('a rare word goes to a club player and not to a beginner', () => {
  const lexicon = lexiconFromText('test', 'antinode\naileron\nalien');
  expect(wordsOf(afterPassing('AEILNOR', {}, lexicon))).toEqual(['ALIEN']);
  expect(wordsOf(afterPassing('AEILNOR', { past: CLUB_PLAYER }, lexicon))).toEqual(['AILERON']);
});

test('a word that the player has played before is left out', () => {
  expect(wordsOf(afterPassing('CEIPRTU', { playedWords: new Set(['PICTURE']) }))).not.toContain('PICTURE');
});

test('a kept word is missed again, whatever its level, and takes no new word’s place', () => {
  const lexicon = lexiconFromText('test', 'aileron\nalien');
  const missed = afterPassing('AEILNOR', { keptLetters: new Set(['AEILNOR']) }, lexicon);
  expect(missed).toMatchObject([
    { word: 'ALIEN', again: false },
    { word: 'AILERON', again: true },
  ]);
});

test('the right word in the wrong place is no missed word', () => {
  const lexicon = lexiconFromText('test', 'quiet');
  const review = reviewGame(transcriptOf(played(gameWith(standard, 'EIQTUVV', ''), '8F QUIET')), lexicon);
  expect(review.turns[0].equityLoss).toBeGreaterThan(10);
  expect(chooseMissedWords(review, { ...NEWCOMER, seat: 0 }, lexicon)).toEqual([]);
});

test('an offensive word is never a lesson', () => {
  for (const level of ['beginner', 'casual', 'club', 'expert'] as const) {
    expect(lessonWeight('ASSHOLE', level, standard, shipped)).toBe(0);
  }
});

test('likely letters weigh more than unlikely ones', () => {
  const weigh = (word: string) => lessonWeight(word, 'beginner', standard, shipped);
  expect(weigh('TRAIN')).toBeGreaterThan(weigh('HAPPY'));
});

test('a level follows the equity lost and the words played, and one perfect game does not make an expert', () => {
  const plain = new Set(['CAT', 'HOUSE', 'TRAIN', 'BLORP']);
  const unusual = new Set(['QI', 'ZA', 'OGEE', 'TRAIN']);
  expect(levelOf(22 * 12, 12, plain, shipped)).toBe('casual');
  expect(levelOf(22 * 12, 12, unusual, shipped)).toBe('club');
  expect(levelOf(35 * 12, 12, unusual, shipped)).toBe('beginner');
  expect(levelOf(0, 10, plain, shipped)).toBe('club');
  expect(levelOf(400, 100, unusual, shipped)).toBe('expert');
});

test.each([1, 2, 3])('a beginner gets five different everyday words from game %i', (seed) => {
  const review = reviewGame(transcriptOf(playBotGame(['beginner', 'beginner'], shipped, seed)), shipped);
  const missed = chooseMissedWords(
    review,
    { ...NEWCOMER, past: { judgedTurns: 100, equityLoss: 3000 }, seat: 0 },
    shipped,
  );
  expect(new Set(wordsOf(missed).map(sortTiles)).size).toBe(5);
  expect(new Set(missed.map(({ turnNumber }) => turnNumber)).size).toBe(5);
  for (const { word, turnNumber } of missed) {
    expect(shipped.commonness(word)).toBeGreaterThanOrEqual(COMMONNESS.everyday);
    expect(review.turns[turnNumber - 1].seat).toBe(0);
  }
});
