import { seededRandom, shuffled } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/refusal.ts';
import { joinGame, playMove, startGame } from '../../src/crossword/actions.ts';
import { type Game, newGame } from '../../src/crossword/game.ts';
import { positionOf } from '../../src/crossword/position.ts';
import { standard } from '../../src/crossword/ruleset.ts';
import { type Draw, fullBag, missingTiles } from '../../src/crossword/tiles.ts';
import { viewGame } from '../../src/crossword/view.ts';
import { type ModelPlayer, modelMove } from '../../src/engine/coach/model-player.ts';
import type { WordSource } from '../../src/engine/moves.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

export interface Contestant {
  readonly player: ModelPlayer;
  /** At least the words that they know. A search of those alone finds the same moves four times as fast. */
  readonly words: WordSource;
}

/**
 * A game between a learner and an opponent, who take turns to start. Whoever plays a seed has the same luck in spotting
 * words, and draws much the same tiles, since the seats draw from opposite ends of one row.
 */
export function pairedGame(
  learner: Contestant,
  opponent: Contestant,
  lexicon: Lexicon,
  seed: number,
): { game: Game; seat: number } {
  const random = seededRandom(seed);
  const row = shuffled([...fullBag(standard)], random);
  const drawFor =
    (seat: number): Draw =>
    (bag, count) => {
      const exchanged = row.length < bag.length ? missingTiles(row.join(''), bag) : '';
      row.splice(row.length >> 1, 0, ...exchanged);
      return row.splice(seat === 0 ? 0 : row.length - count, count).join('');
    };

  const learnersSeat = seed % 2;
  let game = newGame({ ruleset: standard });
  for (const seat of [0, 1]) game = unwrap(joinGame(game, `Player ${seat + 1}`, drawFor(seat)));
  game = unwrap(startGame(game));
  while (game.toMove !== null) {
    const { toMove: seat, turn } = game;
    const { player, words } = seat === learnersSeat ? learner : opponent;
    const move = modelMove(player, positionOf(viewGame(game, seat)), words, random(2 ** 32));
    game = unwrap(playMove(game, { seat, turn, ...move }, { draw: drawFor(seat), lexicon }));
  }
  return { game, seat: learnersSeat };
}
