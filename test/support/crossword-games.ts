import { unwrap } from '../../src/core/refusal.ts';
import { joinGame, playMove, startGame, type WordJudge } from '../../src/crossword/actions.ts';
import { type Game, newGame } from '../../src/crossword/game.ts';
import { parseMove } from '../../src/crossword/notation.ts';
import type { Ruleset } from '../../src/crossword/ruleset.ts';
import { drawInOrder } from '../../src/crossword/tiles.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export const anyWord: WordJudge = { has: () => true };

/** A started game in which each player holds the rack given. */
export function gameWith(ruleset: Ruleset, ...racks: string[]): Game {
  const seated = racks.reduce(
    (game, rack, seat) => unwrap(joinGame(game, NAMES[seat] ?? `Player ${seat + 1}`, drawInOrder(rack))),
    newGame({ ruleset }),
  );
  return unwrap(startGame(seated));
}

/** Tries a written move for the player whose turn it is. */
export function attempt(game: Game, written: string, { draws = '', lexicon = anyWord } = {}) {
  const move = { ...unwrap(parseMove(written)), seat: game.toMove ?? 0, turn: game.turn };
  return playMove(game, move, { draw: drawInOrder(draws), lexicon });
}

/** Plays written moves in turn. What a move draws may follow it: `8H CAT / XYZ`. */
export function played(game: Game, ...moves: string[]): Game {
  return moves.reduce((current, line) => {
    const [written = '', draws] = line.split(' / ');
    return unwrap(attempt(current, written, { draws }));
  }, game);
}

/** The ruleset with a bag of only these tiles, so that a game ends soon. */
export function withBag(ruleset: Ruleset, bag: string): Ruleset {
  const tiles = Object.entries(ruleset.tiles).map(([tile, { value }]) => [
    tile,
    { value, count: bag.split(tile).length - 1 },
  ]);
  return { ...ruleset, tiles: Object.fromEntries(tiles) };
}
