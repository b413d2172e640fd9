import { expect, test } from 'vitest';
import { gameWith, played } from '../../../test/support/crossword-games.ts';
import { standard } from '../../crossword/ruleset.ts';
import { sortTiles } from '../../crossword/tiles.ts';
import { transcriptOf } from '../../crossword/transcript.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { analyseGame } from '../analysis/analyse-game.ts';
import { playBotGame } from '../bots/self-play.ts';
import { chooseMissedWords, type Learner, NEWCOMER } from './coach.ts';
import { lessonWeight } from './lessons.ts';
import { levelOf } from './level.ts';

const shipped = loadLexicon();
const CLUB_PLAYER = { judgedTurns: 200, equityLoss: 1000 };

function afterPassing(rack: string, learner: Partial<Learner> = {}, lexicon = shipped) {
  const analysis = analyseGame(transcriptOf(played(gameWith(standard, rack, ''), '-')), lexicon);
  return chooseMissedWords(analysis, { ...NEWCOMER, seat: 0, ...learner }, lexicon);
}
const wordsOf = (missed: { word: string }[]) => missed.map(({ word }) => word);

test('a missed seven-letter word comes before the shorter ones in it', () => {
  expect(afterPassing('CEIPRTU')).toMatchObject([
    { word: 'PICTURE', turnNumber: 1, again: false, move: { word: 'PICTURE', score: 78 } },
  ]);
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
  const analysis = analyseGame(transcriptOf(played(gameWith(standard, 'EIQTUVV', ''), '8F QUIET')), lexicon);
  expect(analysis.turns[0].equityLoss).toBeGreaterThan(10);
  expect(chooseMissedWords(analysis, { ...NEWCOMER, seat: 0 }, lexicon)).toEqual([]);
});

test.each(['ASSHOLE', 'ENEMA', 'PUKE'])('%s is never a lesson', (word) => {
  for (const level of ['beginner', 'casual', 'club', 'expert'] as const) {
    expect(lessonWeight(word, level, standard, shipped)).toBe(0);
  }
});

test('likely letters weigh more than unlikely ones', () => {
  const weigh = (word: string) => lessonWeight(word, 'beginner', standard, shipped);
  expect(weigh('TRAIN')).toBeGreaterThan(weigh('HAPPY'));
});

test('a rare long word goes to a club player only if its letters are likely', () => {
  expect(lessonWeight('AURIFIED', 'club', standard, shipped)).toBe(0);
  expect(lessonWeight('AURIFIED', 'expert', standard, shipped)).toBeGreaterThan(0);
  expect(lessonWeight('RETSINA', 'club', standard, shipped)).toBeGreaterThan(0);
});

test('a form of an obscure word goes only to an expert', () => {
  expect(lessonWeight('RITZES', 'club', standard, shipped)).toBe(0);
  expect(lessonWeight('RITZES', 'expert', standard, shipped)).toBeGreaterThan(0);
});

test('a beginner has not missed a word that fixes the rack but scores hardly more', () => {
  const lexicon = lexiconFromText('test', 'soda\naudio');
  const keptAfter = (rack: string, move: string) => {
    const analysis = analyseGame(transcriptOf(played(gameWith(standard, rack, ''), move)), lexicon);
    expect(analysis.turns[0].equityLoss).toBeGreaterThan(10);
    const past = { judgedTurns: 100, equityLoss: 4000 };
    return wordsOf(chooseMissedWords(analysis, { ...NEWCOMER, past, seat: 0 }, lexicon));
  };
  expect(keptAfter('ADIOUSU', '8H SODA')).toEqual([]);
  expect(keptAfter('ADIOUSU', '-')).toEqual(['AUDIO']);
});

test('a beginner has not missed a word that fits only beside a rare one', () => {
  const lexicon = lexiconFromText('test', 'at\nzat\nzero');
  const analysis = analyseGame(transcriptOf(played(gameWith(standard, 'ATVVWWU', 'EIORUUZ'), '8H AT', '-')), lexicon);
  const alongside = (past: Learner['past'], playedWords: string[]) =>
    chooseMissedWords(analysis, { ...NEWCOMER, past, playedWords: new Set(playedWords), seat: 1 }, lexicon).map(
      ({ move }) => move.notation,
    );
  const beginner = { judgedTurns: 100, equityLoss: 4000 };
  expect(alongside(beginner, [])).toEqual([]);
  expect(alongside(beginner, ['ZAT'])).toEqual(['G8 ZERO']);
});

test.each([
  ['beginner', 32, 8, 'CAT HOUSE TRAIN BLORP'],
  ['casual', 29, 18, 'CAT HOUSE TRAIN BLORP'],
  ['casual', 16, 14, 'CAT HOUSE TRAIN BLORP'],
  ['club', 16, 22, 'QI ZA OGEE TRAIN'],
  ['club', 0, 25, 'CAT HOUSE TRAIN BLORP'],
  ['expert', 10, 37, 'QI ZA OGEE TRAIN XU CAVY IAMB EF OD JO'],
])('one game makes a %s of a player who loses %i a turn, scores %i and plays %s', (level, loss, score, words) => {
  const wordsPlayed = new Set(words.split(' '));
  expect(levelOf({ equityLoss: loss * 12, judgedTurns: 12, scores: Array(12).fill(score), wordsPlayed }, shipped)).toBe(
    level,
  );
});

test('one high-scoring game does not make an expert of a club player', () => {
  const wordsPlayed = new Set('QI ZA OGEE TRAIN XU CAVY IAMB EF OD JO'.split(' '));
  const form = { equityLoss: 14 * 150, judgedTurns: 150, scores: Array(12).fill(42), wordsPlayed };
  expect(levelOf(form, shipped)).toBe('club');
  expect(levelOf({ ...form, equityLoss: 2 * 150 }, shipped)).toBe('expert');
});

test.each([1, 2, 3])('a beginner gets five different everyday words from game %i', (seed) => {
  const analysis = analyseGame(transcriptOf(playBotGame(['beginner', 'beginner'], shipped, seed)), shipped);
  const missed = chooseMissedWords(
    analysis,
    { ...NEWCOMER, past: { judgedTurns: 100, equityLoss: 3000 }, seat: 0 },
    shipped,
  );
  expect(new Set(wordsOf(missed).map(sortTiles)).size).toBe(5);
  expect(new Set(missed.map(({ turnNumber }) => turnNumber)).size).toBe(5);
  for (const { word, turnNumber } of missed) {
    expect(shipped.commonness(word)).toBeGreaterThanOrEqual(COMMONNESS.everyday);
    expect(analysis.turns[turnNumber - 1].seat).toBe(0);
  }
});
