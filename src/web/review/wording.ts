import { squareName } from '../../crossword/board.ts';
import type { ReviewedMove, ReviewedTurn } from '../../engine/review/review.ts';

/** Losses below this are within the error of the leave values. */
const CLOSE_ENOUGH = 3;
const COSTLY = 20;

export function turnHref(reviewId: string, number: number): string {
  return `/reviews/${reviewId}?turn=${number}`;
}

/** A move for a person who has never seen notation: `QUIZ` and `H8 across`. */
export function describeMove(move: ReviewedMove): { what: string; where: string } {
  if (move.kind === 'pass') return { what: 'Pass', where: '' };
  if (move.kind === 'exchange') return { what: `Exchange ${move.tiles || move.count}`, where: '' };
  return { what: move.word.toUpperCase(), where: `${squareName(move)} ${move.across ? 'across' : 'down'}` };
}

export function verdictOn({ equityLoss }: ReviewedTurn): { text: string; tone: 'plain' | 'good' | 'warn' | 'bad' } {
  if (equityLoss === null) return { text: 'Not judged', tone: 'plain' };
  if (equityLoss === 0) return { text: 'Best move', tone: 'good' };
  if (equityLoss < CLOSE_ENOUGH) return { text: 'Nearly the best', tone: 'good' };
  return { text: `${Math.round(equityLoss)} short of the best`, tone: equityLoss < COSTLY ? 'warn' : 'bad' };
}

export const BASIS_NOTES: Readonly<Record<ReviewedTurn['basis'], string>> = {
  equity: 'Equity is the points plus the worth of the tiles kept for the next turn.',
  endgame: 'The bag is empty: equity is what the move gains by the end of the game, with best play on both sides.',
  estimate: 'An estimate: the bag is empty, and the search to the end of the game did not finish.',
  'partial-rack': 'The record does not give the whole rack, so this turn is not judged.',
};
