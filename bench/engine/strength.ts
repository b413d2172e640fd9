import { seededRandom } from '../../src/core/random.ts';
import { counted } from '../../src/core/text.ts';
import type { Move } from '../../src/crossword/actions.ts';
import type { Game } from '../../src/crossword/game.ts';
import { chooseMove } from '../../src/engine/bots/choose-move.ts';
import type { BotLevel } from '../../src/engine/bots/levels.ts';
import { playMatchGames } from '../../src/engine/bots/match.ts';
import { playOn } from '../../src/engine/bots/self-play.ts';
import { isEndgame } from '../../src/engine/endgame/solve-endgame.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';
import { playUntil } from '../../test/support/bot-positions.ts';
import type { Row } from '../report.ts';
import { cpuTime } from './cpu-time.ts';
import { withInterval } from './interval.ts';

/** Far from any seed that the bots were trained or tuned on. */
const SEED = 7_000_000;

export function measureLeaves(lexicon: Lexicon, count: number): Row[] {
  const games = playMatchGames({ bots: ['strong', 'greedy'], seed: SEED }, lexicon, 0, count);
  const wins = games.map(([strong, greedy]) => (strong > greedy ? 100 : 0));
  return [
    {
      measure: `Games that strong wins against greedy, of ${count.toLocaleString('en-US')}`,
      result: `${withInterval(wins)}%`,
      target: '64% or more',
    },
    {
      measure: 'Its mean score in them',
      result: withInterval(games.map(([strong]) => strong)),
      baseline: `${withInterval(games.map(([, greedy]) => greedy))}, greedy`,
    },
  ];
}

export function measurePeople(lexicon: Lexicon, count: number): Row[] {
  return Object.entries({ beginner: 200, casual: 280, club: 350 }).map(([name, target]) => {
    const bot = name as BotLevel;
    const games = playMatchGames({ bots: [bot, bot], seed: SEED }, lexicon, 0, count);
    return {
      measure: `Mean score of ${bot} against itself, ${counted(count, 'game')}`,
      result: withInterval(games.map(([first, second]) => (first + second) / 2)),
      target: `${target} ± 25`,
    };
  });
}

/** Each endgame is played twice, with the bots in either seat, so that the luck of the racks cancels out. */
export function measureEndgames(lexicon: Lexicon, count: number): Row[] {
  const random = seededRandom(SEED);
  const gains: number[] = [];
  let slowest = 0;

  function expertsLead(from: Game, expert: number): number {
    const { players } = playOn(from, lexicon, random, (view) => {
      let move: Move | undefined;
      const time = cpuTime(() => {
        move = chooseMove(view.seat === expert ? 'expert' : 'strong', view, lexicon, random);
      });
      slowest = Math.max(slowest, time);
      return move;
    });
    return players[expert]!.score - players[1 - expert]!.score;
  }

  // A tiny word list may never empty the bag.
  for (let seed = SEED; gains.length < count && seed < SEED + 2 * count; seed++) {
    const game = playUntil(lexicon, seed, isEndgame);
    if (game.status === 'playing') gains.push((expertsLead(game, 0) + expertsLead(game, 1)) / 2);
  }
  return [
    {
      measure: `Spread that expert gains on strong, ${counted(gains.length, 'endgame')}`,
      result: withInterval(gains),
      target: 'above 0',
    },
    { measure: 'Its slowest move', result: `${(slowest / 1e6).toFixed(2)} s`, target: '2 s' },
  ];
}
