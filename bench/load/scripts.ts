import type { MoveRequest } from '../../src/contract/game-play.ts';
import { pick, type Random, seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/refusal.ts';
import { joinGame, playMove, startGame } from '../../src/crossword/actions.ts';
import { newGame } from '../../src/crossword/game.ts';
import { positionOf } from '../../src/crossword/position.ts';
import { standard } from '../../src/crossword/ruleset.ts';
import { drawAtRandom } from '../../src/crossword/tiles.ts';
import { type GameView, viewGame } from '../../src/crossword/view.ts';
import { bestPlays } from '../../src/engine/moves.ts';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import { fixedDraws } from './fixed-draws.mjs';

const SCRIPTS = 200;
const CHOICES = 5;

/** The moves of a whole standard game between two people. */
export type Script = readonly MoveRequest[];

/** Working moves out beforehand keeps the players from taking the processor from the server. */
export function writeScripts(): Script[] {
  return Array.from({ length: SCRIPTS }, (_, seed) => writeScript(seededRandom(seed)));
}

/** One of the best few plays, so that games differ. */
export function goodMove(view: GameView, random: Random): MoveRequest & { kind: 'play' | 'pass' } {
  const play = pick(bestPlays(positionOf(view), loadLexicon(), { count: CHOICES }), random);
  return play ? { kind: 'play', turn: view.turn, tiles: [...play.tiles] } : { kind: 'pass', turn: view.turn };
}

function writeScript(random: Random): Script {
  const table = { draw: drawAtRandom(fixedDraws), lexicon: loadLexicon() };
  const dealt = ['A', 'B'].reduce(
    (game, name) => unwrap(joinGame(game, name, table.draw)),
    newGame({ ruleset: standard }),
  );
  const moves: MoveRequest[] = [];
  for (let game = unwrap(startGame(dealt)); game.toMove !== null; ) {
    const move = goodMove(viewGame(game, game.toMove), random);
    moves.push(move);
    game = unwrap(playMove(game, { ...move, seat: game.toMove }, table));
  }
  return moves;
}
