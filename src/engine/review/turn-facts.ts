import { rackTilesOf } from '../../crossword/board.ts';
import { withoutTiles } from '../../crossword/tiles.ts';
import type { ReviewedMove, ReviewedTurn } from './review.ts';

/** What the turn added to the player's total: nothing, if the play was challenged off. */
export function scoreKept({ played, withdrawn }: ReviewedTurn): number {
  return withdrawn ? 0 : played.score;
}

/** The tiles that a move leaves on the rack, or nothing where the rack is not fully known. */
export function tilesKept({ rack, basis }: ReviewedTurn, move: ReviewedMove): string {
  if (basis === 'partial-rack') return '';
  if (move.kind === 'pass') return rack;
  return withoutTiles(rack, move.kind === 'play' ? rackTilesOf(move.tiles) : move.tiles) ?? '';
}

/** Cross-words included. */
export function wordsPlayedBy(seat: number, turns: readonly ReviewedTurn[]): string[] {
  return turns.flatMap((turn) =>
    turn.seat === seat && turn.played.kind === 'play' ? turn.played.words.map(({ word }) => word) : [],
  );
}
