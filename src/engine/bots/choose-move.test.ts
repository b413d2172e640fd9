import { describe, expect, it } from 'vitest';
import { gameWith, played } from '../../../test/support/crossword-games.ts';
import { seededRandom } from '../../core/random.ts';
import type { Game } from '../../crossword/game.ts';
import { classic, standard } from '../../crossword/ruleset.ts';
import { viewGame } from '../../crossword/view.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { chooseMove } from './choose-move.ts';
import { BOT_NAMES } from './levels.ts';
import { playMatchGames, summarizeMatch } from './match.ts';
import { dealGame, playBotGame } from './self-play.ts';

const lexicon = loadLexicon();
const budget = { maxNodes: 500, maxRollouts: 30 };
const wordsOf = ({ log }: Game) =>
  log.flatMap((event) => (event.kind === 'play' ? event.words : [])).map(({ word }) => word);

describe.each(BOT_NAMES)('%s', (bot) => {
  it.each([
    [2, standard],
    [4, standard],
    [1, classic],
    [20, classic],
  ])('plays a game of %i to its end with real words', (seats, ruleset) => {
    const game = playBotGame(new Array(seats).fill(bot), lexicon, seats, { ruleset, budget });
    expect(game.status).toBe('over');
    expect(wordsOf(game).length).toBeGreaterThan(10);
    expect(wordsOf(game).filter((word) => !lexicon.has(word))).toEqual([]);
  });

  it('gives up its turn rather than play an offensive word', () => {
    const game = dealGame(standard, ['one', 'two'], seededRandom(1));
    const view = { ...viewGame(game, 0), rack: 'CFKU' };
    expect(chooseMove(bot, view, lexiconFromText('rude', 'fuck'), seededRandom(1)).kind).toBe('exchange');
  });

  it('plays with a list in which it knows no word as English', () => {
    const foreign = lexiconFromText(
      'foreign',
      lexicon
        .matching('????')
        .map((word) => [...word].reverse().join(''))
        .filter((word) => !lexicon.has(word))
        .join('\n'),
    );
    expect(wordsOf(playBotGame([bot, bot], foreign, 1, { budget })).length).toBeGreaterThan(5);
  });
});

describe('the bots', () => {
  it.each(['beginner', 'casual'] as const)('%s forms only everyday words', (bot) => {
    const words = [1, 2, 3, 4, 5].flatMap((seed) => wordsOf(playBotGame([bot, bot], lexicon, seed)));
    expect(words.length).toBeGreaterThan(100);
    expect(words.filter((word) => lexicon.commonness(word) < COMMONNESS.everyday)).toEqual([]);
  });

  it('pass rather than play a word that they would not know', () => {
    const { board } = played(gameWith(standard, 'IT', ''), '8H IT');
    const view = { ...viewGame(dealGame(standard, ['one', 'two'], seededRandom(1)), 0), board, rack: 'Q', bagSize: 0 };
    expect(chooseMove('beginner', view, lexiconFromText('odd', 'it\nqi'), seededRandom(1)).kind).toBe('pass');
  });

  it.each(['casual', 'club'] as const)('%s ends most games by going out', (bot) => {
    const endings = Array.from({ length: 30 }, (_, seed) => playBotGame([bot, bot], lexicon, seed).ending);
    expect(endings.filter((ending) => ending === 'played-out').length).toBeGreaterThan(15);
  });

  it('club looks harder before it exchanges a good rack', () => {
    const view = { ...viewGame(dealGame(standard, ['one', 'two'], seededRandom(1)), 0), rack: '?EINRST' };
    const one = lexiconFromText('one', 'winters');
    for (let seed = 0; seed < 20; seed++) expect(chooseMove('club', view, one, seededRandom(seed)).kind).toBe('play');
  });

  it("keep to everyday words in a player's own English list", () => {
    const own = lexiconFromText(
      'own',
      lexicon
        .words()
        .filter((word) => word.length < 6)
        .join('\n'),
    );
    const words = wordsOf(playBotGame(['beginner', 'casual'], own, 1));
    expect(words.length).toBeGreaterThan(20);
    expect(words.filter((word) => lexicon.commonness(word) < COMMONNESS.everyday)).toEqual([]);
  });

  it.each([
    ['beginner', 200],
    ['casual', 280],
    ['club', 350],
  ] as const)('%s averages about %i against itself', (bot, mean) => {
    const bots = [bot, bot] as const;
    const { players } = summarizeMatch(bots, playMatchGames({ bots, seed: 1 }, lexicon, 0, 40));
    expect(Math.abs((players[0]!.meanScore + players[1]!.meanScore) / 2 - mean)).toBeLessThan(25);
  });

  it('take turns to start a match, and are credited with their own scores', () => {
    const games = playMatchGames({ bots: ['beginner', 'strong'], seed: 1 }, lexicon, 0, 4);
    expect(games.every(([beginner, strong]) => strong > beginner)).toBe(true);
    expect(summarizeMatch(['beginner', 'strong'], [...games, [1, 1]])).toMatchObject({
      games: 5,
      draws: 1,
      players: [{ wins: 0 }, { wins: 4 }],
    });
  });
});
