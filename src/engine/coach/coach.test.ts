import { expect, test } from 'vitest';
import { gameWith, played } from '../../../test/support/crossword-games.ts';
import { standard } from '../../crossword/ruleset.ts';
import { sortTiles } from '../../crossword/tiles.ts';
import { transcriptOf } from '../../crossword/transcript.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { judgeGame } from '../analysis/analyse-game.ts';
import { playBotGame } from '../bots/self-play.ts';
import { NO_RECORD } from '../vocabulary/word-record.ts';
import { coachGame, type Learner, NEWCOMER } from './coach.ts';
import { parseWorth } from './worth.ts';

const shipped = loadLexicon();

function afterPassing(rack: string, learner: Partial<Learner> = {}, lexicon = shipped, worth = undefined) {
  const analysis = judgeGame(transcriptOf(played(gameWith(standard, rack, ''), '-')), lexicon);
  return coachGame(analysis, { ...NEWCOMER, seat: 0, ...learner }, lexicon, worth).missed;
}
const wordsOf = (missed) => missed.map(({ word }) => word);
const havingPlayed = (...words) => ({ record: { ...NO_RECORD, played: words } });
const havingCards = (...cards) => ({ record: { ...NO_RECORD, cards }, keptLetters: new Set(cards) });

/** JOIN fits above ONTO for 44, making JO, ON, IT and NO. The player makes OVOID. */
function missingJoin(learner: Partial<Learner> = {}, lexicon = shipped) {
  const game = played(gameWith(standard, 'ONTOEEE', 'JOINVDV'), '8G ONTO', 'J8 OVOID');
  return coachGame(judgeGame(transcriptOf(game), lexicon), { ...NEWCOMER, seat: 1, ...learner }, lexicon);
}

test('a player who misses JOIN for 44 for want of JO gets JO', () => {
  expect(missingJoin().missed).toMatchObject([
    { word: 'JO', turnNumber: 2, formedAs: 'cross-word', again: false, move: { notation: '7G JOIN', score: 44 } },
  ]);
});

test('the record gets the word that stood in the way, and not the others of its play', () => {
  const { words } = missingJoin();
  expect(words.played).toEqual(['OVOID']);
  expect(words.passedUp).toContain('JO');
  expect(words.passedUp).not.toContain('IT');
});

test('a word that the player has played or dropped is left out', () => {
  expect(wordsOf(missingJoin(havingPlayed('JO')).missed)).not.toContain('JO');
  expect(wordsOf(missingJoin({ droppedWords: new Set(['JO']) }).missed)).not.toContain('JO');
});

test('a kept word is missed again, and takes no new word’s place', () => {
  expect(afterPassing('EINQSTU', havingCards('IQ'))).toMatchObject([{ again: false }, { word: 'QI', again: true }]);
});

test('a play that needs two words beyond the player is no miss of either', () => {
  const lexicon = lexiconFromText(
    'test',
    [...shipped.words(COMMONNESS.basic).filter(({ length }) => length === 6), 'za', 'ta'].join('\n'),
  );
  const analysis = judgeGame(transcriptOf(played(gameWith(standard, 'TAWWUUV', 'ZAVIIII'), '8H TAW', '-')), lexicon);
  const passedUp = (learner) => coachGame(analysis, { ...NEWCOMER, seat: 1, ...learner }, lexicon);
  expect(passedUp({}).missed).toMatchObject([{ word: 'ZA', move: { words: [{ word: 'ZA' }] } }]);
  expect(passedUp(havingPlayed('TA')).missed).toMatchObject([{ word: 'ZA', move: { words: { length: 2 } } }]);
});

test('the word that will pay in future beats the one that would have paid most today', () => {
  expect(afterPassing('EINQSTU')).toMatchObject([{ word: 'QI', formedAs: 'main-word' }]);
});

test('where no word will bring much, the costliest miss is kept, under its best-known anagram', () => {
  const analysis = judgeGame(transcriptOf(played(gameWith(standard, 'CEIPRTU', ''), '8G CUT')), shipped);
  expect(wordsOf(coachGame(analysis, { ...NEWCOMER, seat: 0 }, shipped).missed)).toEqual(['PICTURE']);
});

test('a long word is worth a card even when known, and a short one is not', () => {
  const worth = parseWorth('CUP:90000:90000 PICTURE:5000:5000');
  expect(afterPassing('CEIPRTU', {}, shipped, worth)).toMatchObject([{ word: 'PICTURE', move: { score: 78 } }]);
});

test('a word with no meaning, or an unwholesome one, is never kept', () => {
  expect(wordsOf(afterPassing('AEKPUVV', {}, lexiconFromText('test', 'puke\nvuk')))).toEqual([]);
  expect(wordsOf(afterPassing('AEKPUVV', {}, lexiconFromText('test', 'puke\nvuk\ta made-up bird')))).toEqual(['VUK']);
});

test('QI comes before QIS', () => {
  const worth = parseWorth('QI:1000:1000 QIS:5000:5000');
  expect(wordsOf(afterPassing('IQSVVWW', {}, shipped, worth))).toEqual(['QI']);
  expect(wordsOf(afterPassing('IQSVVWW', havingPlayed('QI'), shipped, worth))).toEqual(['QIS']);
});

test('the right word in the wrong place is no missed word', () => {
  const lexicon = lexiconFromText('test', 'quiet');
  const analysis = judgeGame(transcriptOf(played(gameWith(standard, 'EIQTUVV', ''), '8F QUIET')), lexicon);
  expect(analysis.turns[0].equityLoss).toBeGreaterThan(10);
  expect(coachGame(analysis, { ...NEWCOMER, seat: 0 }, lexicon).missed).toEqual([]);
});

test('a beginner gets five short words from five turns, but only one where the rest would waste their time', () => {
  const analysis = judgeGame(transcriptOf(playBotGame(['beginner', 'beginner'], shipped, 1)), shipped);
  const { missed } = coachGame(analysis, { ...NEWCOMER, seat: 0 }, shipped);
  expect(new Set(wordsOf(missed).map(sortTiles)).size).toBe(5);
  expect(new Set(missed.map(({ turnNumber }) => turnNumber)).size).toBe(5);
  for (const { word, turnNumber, move } of missed) {
    expect(word.length).toBeLessThanOrEqual(3);
    expect(analysis.turns[turnNumber - 1].seat).toBe(0);
    expect(move.words.map((formed) => formed.word)).toContain(word);
  }

  const betterElsewhere = shipped.matching('Z*').map((word) => (word.length === 8 ? `${word}:99000:99000` : ''));
  const worth = parseWorth(betterElsewhere.join(' '));
  expect(coachGame(analysis, { ...NEWCOMER, seat: 0 }, shipped, worth).missed).toHaveLength(1);
});
