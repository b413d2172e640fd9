import { unwrap } from '../../src/core/refusal.ts';
import { type Move, playMove } from '../../src/crossword/actions.ts';
import type { Game } from '../../src/crossword/game.ts';
import { type Position, positionOf } from '../../src/crossword/position.ts';
import type { Draw } from '../../src/crossword/tiles.ts';
import { viewGame } from '../../src/crossword/view.ts';
import { allPlays } from '../../src/engine/moves.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

export const PASS = { kind: 'pass' } as const;

export function positionIn(game: Game): Position {
  return positionOf(viewGame(game, game.toMove));
}

export function movesIn(game: Game, lexicon: Lexicon): Move[] {
  return [...allPlays(positionIn(game), lexicon).map(({ move }) => move), PASS];
}

export function after(game: Game, move: Move, lexicon: Lexicon, draw: Draw = () => ''): Game {
  return unwrap(playMove(game, { ...move, seat: game.toMove!, turn: game.turn }, { draw, lexicon }));
}

/**
 * What a move gains by the end, by minimax over every line of the real game, six passes and all, with no pruning.
 * The bag must be empty after it.
 */
export function exhaustiveGain(
  game: Game,
  move: Move,
  lexicon: Lexicon,
  known = new Map<string, number>(),
  draw?: Draw,
): number {
  const lead = ({ players }: Game): number => players[game.toMove!]!.score - players[1 - game.toMove!]!.score;
  const next = after(game, move, lexicon, draw);
  if (next.toMove === null) return lead(next) - lead(game);
  const key = JSON.stringify([next.board, next.toMove, next.players.map((one) => [one.rack, one.scorelessTurns])]);
  if (!known.has(key)) {
    known.set(key, Math.max(...movesIn(next, lexicon).map((reply) => exhaustiveGain(next, reply, lexicon, known))));
  }
  return lead(next) - lead(game) - known.get(key)!;
}
