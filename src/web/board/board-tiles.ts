import { type Board, boardSize, EMPTY, type PlacedTile, type Square } from '../../crossword/board.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { tileValue } from '../../crossword/tiles.ts';
import { type BoardTile, type Mark, sameSquare } from './squares.ts';

export function markedTiles(ruleset: Ruleset, tiles: readonly PlacedTile[], mark: Mark): BoardTile[] {
  return tiles.map((tile) => ({ ...tile, points: tileValue(ruleset, tile.letter), mark }));
}

/** The tiles of a position, as the board component takes them. */
export function boardTiles(ruleset: Ruleset, board: Board, lastMove: readonly Square[] = []): BoardTile[] {
  const size = boardSize(ruleset);
  return [...board].flatMap((letter, index) => {
    if (letter === EMPTY) return [];
    const square = { x: index % size, y: Math.floor(index / size) };
    const mark = lastMove.some((played) => sameSquare(played, square)) ? 'last' : undefined;
    return { ...square, letter, points: tileValue(ruleset, letter), mark };
  });
}
