import { expect, test } from 'vitest';
import { unwrap } from '../../core/refusal.ts';
import { parseMove } from '../../crossword/notation.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { playFacts } from '../analysis/causes.ts';
import { bestPlays } from '../moves.ts';
import { vocabularyOf } from '../vocabulary/vocabulary.ts';
import { NO_RECORD } from '../vocabulary/word-record.ts';
import { findPuzzle } from './find-puzzle.ts';
import { judgeTry } from './judge-try.ts';
import { isAmong, knownWordsOf } from './known-words.ts';
import { PUZZLE_LESSONS, readPuzzle, writePuzzle } from './puzzle.ts';

const lexicon = loadLexicon();
const isEveryday = (word: string) => lexicon.commonness(word) >= COMMONNESS.everyday;

test.each(PUZZLE_LESSONS)('a fresh position for "%s" needs that lesson, in known words', (lesson) => {
  const puzzle = findPuzzle(lesson, lexicon, isEveryday, 1)!;
  const { position, answer } = puzzle;
  expect(answer.words.filter(({ word }) => !isEveryday(word))).toEqual([]);
  expect(readPuzzle(writePuzzle(puzzle))).toMatchObject({ value: { answer, position: { rack: position.rack } } });

  const allowsWord = (word: string) => isEveryday(word) && lexicon.isWholesome(word);
  const tries = bestPlays(position, lexicon, { count: 8, allowsWord, leaves: 'none' }).map(({ move }) =>
    unwrap(judgeTry(puzzle, move, lexicon)),
  );
  const skills = tries
    .filter(({ passes }) => passes)
    .map(({ play }) => playFacts(position.ruleset, position.board, play).skill);
  if (lesson === 'leave') expect(tries[0]?.passes).toBe(false);
  else expect(new Set(skills)).toEqual(new Set([lesson]));
});

test('the seed alone decides the position', () => {
  const [one, same, other] = [1, 1, 2].map((seed) => findPuzzle('hook', lexicon, isEveryday, seed)?.position.board);
  expect(same).toBe(one);
  expect(other).not.toBe(one);
});

test('a list that has no such position gives none', () => {
  expect(findPuzzle('bingo', lexiconFromText('Tiny', 'at\ncat\n'), () => true, 1)).toBeUndefined();
});

test('a play passes if it is near the answer or better, in any word of the list', () => {
  const position = `${'15/'.repeat(14)}15 CEIPRTU/ 0/0 0`;
  const puzzle = unwrap(readPuzzle({ lesson: 'bingo', position, answer: '8D PICTURE' }));
  const judged = (text: string) => judgeTry(puzzle, unwrap(parseMove(text)), lexicon);
  expect(['8H PICTURE', '8D CUPRITE', '8D PRICE'].map((text) => unwrap(judged(text)).passes)).toEqual([
    true,
    true,
    false,
  ]);
  expect(['8D PICTUER', '8H ZIP', '1A CUT', 'pass'].map(judged)).toMatchObject(
    ['not-a-word', 'not-on-rack', 'misses-centre', 'no-tiles'].map((code) => ({ refusal: { code } })),
  );
});

test('a vocabulary in brief keeps the short words that a player has learned', () => {
  const known = knownWordsOf(vocabularyOf({ ...NO_RECORD, played: ['JO'] }, lexicon), lexicon);
  expect(['JO', 'JOIN', 'XU', 'VERVEL'].map(isAmong(known, lexicon))).toEqual([true, true, false, false]);
});
