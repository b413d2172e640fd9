import { rackTilesOf } from '../../crossword/board.ts';
import { withoutTiles } from '../../crossword/tiles.ts';
import type { AnalysedMove, AnalysedTurn } from './analysis.ts';

/** What the turn added to the player's total: nothing, if the play was challenged off. */
export function scoreKept({ played, withdrawn }: AnalysedTurn): number {
  return withdrawn ? 0 : played.score;
}

/** The tiles that a move leaves on the rack, or nothing where the rack is not fully known. */
export function tilesKept({ rack, basis }: AnalysedTurn, move: AnalysedMove): string {
  if (basis === 'partial-rack') return '';
  if (move.kind === 'pass') return rack;
  return withoutTiles(rack, move.kind === 'play' ? rackTilesOf(move.tiles) : move.tiles) ?? '';
}

/** Cross-words included. */
export function wordsPlayedBy(seat: number, turns: readonly AnalysedTurn[]): string[] {
  return turns.flatMap((turn) =>
    turn.seat === seat && turn.played.kind === 'play' ? turn.played.words.map(({ word }) => word) : [],
  );
}
