import { seededRandom, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/refusal.ts';
import { joinGame, type Move, playMove, startGame } from '../../src/crossword/actions.ts';
import { newGame } from '../../src/crossword/game.ts';
import { standard } from '../../src/crossword/ruleset.ts';
import { type Draw, fullBag } from '../../src/crossword/tiles.ts';
import { viewGame } from '../../src/crossword/view.ts';
import { chooseMove } from '../../src/engine/bots/choose-move.ts';
import { playBotGame } from '../../src/engine/bots/self-play.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import { cpuTime } from './cpu-time.ts';

// A process of the match between master and expert. It is sent the seeds of deals, and answers each with two games.

export interface MasterGame {
  readonly lead: number;
  /** The processor time of each of master's moves, in microseconds. */
  readonly times: readonly number[];
}

/** The seats draw from opposite ends of one shuffled bag, so each gets much the same tiles whoever sits there. */
function playGame(lexicon: Lexicon, seed: number, mastersSeat: number): MasterGame {
  const random = seededRandom(seed);
  const bag = shuffled([...fullBag(standard)], random);
  const drawFor =
    (seat: number): Draw =>
    (_, count) =>
      bag.splice(seat === 0 ? 0 : bag.length - count, count).join('');
  const times: number[] = [];
  let game = newGame({ ruleset: standard });
  for (const seat of [0, 1]) game = unwrap(joinGame(game, `seat ${seat}`, drawFor(seat)));
  for (game = unwrap(startGame(game)); game.toMove !== null; ) {
    const { toMove: seat, turn } = game;
    const view = viewGame(game, seat);
    let move!: Move;
    const time = cpuTime(() => {
      move = chooseMove(seat === mastersSeat ? 'master' : 'expert', view, lexicon, random);
    });
    if (seat === mastersSeat) times.push(time);
    game = unwrap(playMove(game, { ...move, seat, turn }, { draw: drawFor(seat), lexicon }));
    if (move.kind === 'exchange') for (const tile of move.tiles) bag.splice(random(bag.length + 1), 0, tile);
  }
  return { lead: game.players[mastersSeat]!.score - game.players[1 - mastersSeat]!.score, times };
}

const lexicon = loadLexicon(process.argv[2]);
// Builds the engine's tables, which would otherwise count as master's first move.
playBotGame(['strong', 'strong'], lexicon, 0);
process.on('message', (seed: number) => process.send?.([0, 1].map((seat) => playGame(lexicon, seed, seat))));
