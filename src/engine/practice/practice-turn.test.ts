import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/refusal.ts';
import { joinGame, playMove, startGame } from '../../crossword/actions.ts';
import { emptyBoard, withTiles } from '../../crossword/board.ts';
import { newGame } from '../../crossword/game.ts';
import { replayGame } from '../../crossword/replay.ts';
import { standard } from '../../crossword/ruleset.ts';
import { drawAtRandom, drawInOrder } from '../../crossword/tiles.ts';
import { viewGame } from '../../crossword/view.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { chooseMove } from '../bots/choose-move.ts';
import { missesOf, wantedWords, withPlay } from './practice-record.ts';
import { arrangeDeal, arrangeTurn } from './practice-turn.ts';
import { spotsFor } from './spots.ts';

const lexicon = loadLexicon();
const WORDS = ['JO', 'QAT', 'AE', 'RETAINS', 'ZA', 'OE', 'AALII', 'XI', 'TISANE', 'KA', 'UT', 'EDH', 'PICTURE'].filter(
  (word) => lexicon.has(word),
);

test.each(['beginner', 'strong'])('against %s, each word set up can be played, and the game replays', (level) => {
  const random = seededRandom(7);
  let words = WORDS;
  const deal = arrangeDeal(standard, { level, words, lexicon, random });
  const draw = drawInOrder(deal.tiles);
  let game = unwrap(
    startGame(['a', 'b'].reduce((now, name) => unwrap(joinGame(now, name, draw)), newGame({ ruleset: standard }))),
  );
  let { setUp } = deal;
  while (game.toMove !== null) {
    const chosen = setUp
      ? { kind: 'play', tiles: setUp.play.tiles }
      : chooseMove('casual', viewGame(game, 0), lexicon, random);
    const move = { ...chosen, seat: 0, turn: game.turn };
    if (setUp) {
      const { words: formed, score } = unwrap(playMove(game, move, { draw: drawAtRandom(random), lexicon })).log.at(-1);
      expect(formed.map(({ word }) => word)).toContain(setUp.word);
      expect(score).toBe(setUp.play.score);
      words = words.filter((word) => word !== setUp.word);
    }
    ({ game, setUp } = arrangeTurn(game, move, { level, words, lexicon, random }));
  }
  expect(WORDS.length - words.length).toBeGreaterThanOrEqual(7);
  expect(unwrap(replayGame(game.setup, game.log))).toEqual(game);
});

test('a spot needs tiles that the rack and the bag can give, and cross-words that are allowed', () => {
  const board = withTiles(
    emptyBoard(standard),
    [...'ON'].map((letter, at) => ({ x: 7 + at, y: 7, letter })),
  );
  const drawing = { ruleset: standard, board, kept: 'O', bag: 'EJ', count: 1 };
  const onlyJo = (word) => word === 'JO';
  expect(spotsFor('JO', drawing, onlyJo)).toMatchObject([
    { toDraw: 'J', tiles: [{ x: 7, y: 6, letter: 'J' }], score: 9 },
  ]);
  expect(spotsFor('JO', { ...drawing, bag: 'E?' }, onlyJo)).toMatchObject([{ toDraw: '?', score: 1 }]);
  expect(spotsFor('JO', { ...drawing, bag: 'E' }, onlyJo)).toEqual([]);
  expect(spotsFor('JO', { ...drawing, count: 0 }, onlyJo)).toEqual([]);
});

test('a find is Good, Hard after a clue and no review once shown, and a miss comes back once', () => {
  const play = (...words) => ({ score: 20, words: words.map((word) => ({ word })) });
  const cards = ['JO', 'QAT', 'XI'].map((word) => ({ cardId: word, word, answers: [word] }));
  const setup = (turn, word, cluesTaken = 0) => ({ turn, word, cluesTaken });
  const missed = { cards, setups: [setup(0, 'JO'), setup(2, 'QAT', 1)] };
  expect(wantedWords(missed, 2)).toEqual(['QAT', 'XI']);
  const found = withPlay(missed, 2, play('QAT', 'JO', 'XI'));
  expect(found.cards.map((card) => card.found.review)).toEqual([null, 'hard', 'good']);
  expect(missesOf(found, 4).map(({ word }) => word)).toEqual(['JO']);
  expect(withPlay(found, 4, play('XI'))).toEqual(found);
  expect(wantedWords(missed, 4)).toEqual(['XI', 'JO']);
  expect(wantedWords({ cards, setups: [setup(0, 'JO'), setup(4, 'JO')] }, 20)).toEqual(['QAT', 'XI']);
});
