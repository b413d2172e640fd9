import { seededRandom } from '../../core/random.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { BotLevel } from './levels.ts';
import { type BotGameOptions, playBotGame } from './self-play.ts';

export interface Match extends BotGameOptions {
  readonly bots: readonly [BotLevel, BotLevel];
  readonly seed: number;
}

/** The final scores of a game, in the order of the match's bots. */
export type Scores = readonly [number, number];

export interface MatchResult {
  readonly games: number;
  readonly draws: number;
  readonly players: readonly { readonly bot: BotLevel; readonly wins: number; readonly meanScore: number }[];
}

/**
 * Plays games `from` up to `to` of a match, in which the bots take turns to start. A game depends on the seed and its
 * number alone, so a match can be split between threads in any way.
 */
export function playMatchGames(match: Match, lexicon: Lexicon, from: number, to: number): Scores[] {
  const firstSeed = seededRandom(match.seed)(2 ** 32);
  return Array.from({ length: to - from }, (_, index) => {
    const swapped = (from + index) % 2;
    const bots = swapped ? match.bots.toReversed() : match.bots;
    const { players } = playBotGame(bots, lexicon, firstSeed + from + index, match);
    return [players[swapped]!.score, players[1 - swapped]!.score];
  });
}

export function summarizeMatch(bots: Match['bots'], games: readonly Scores[]): MatchResult {
  return {
    games: games.length,
    draws: games.filter(([first, second]) => first === second).length,
    players: bots.map((bot, side) => ({
      bot,
      wins: games.filter((scores) => scores[side]! > scores[1 - side]!).length,
      meanScore: Math.round((100 * games.reduce((sum, scores) => sum + scores[side]!, 0)) / games.length) / 100,
    })),
  };
}
