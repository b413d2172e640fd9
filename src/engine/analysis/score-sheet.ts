import type { Adjustment } from '../../crossword/transcript.ts';
import type { AnalysedTurn, Analysis } from './analysis.ts';
import { scoreKept } from './turn-facts.ts';

/**
 * Makes each player's lines add up to their score. A file's totals may disagree with its board, and an upload stored
 * by the first release lists no adjustments.
 */
export function balanced(review: Analysis): Analysis {
  const { players, turns, adjustments = [] } = review;
  const others = players.flatMap(({ score }, seat): Adjustment | [] => {
    const points = scoreSheet(review)
      .filter((line) => line.seat === seat)
      .reduce((left, line) => left - ('played' in line ? scoreKept(line) : line.points), score);
    return points === 0 ? [] : { seat, afterTurn: turns.length, reason: 'other', tiles: '', points };
  });
  return { ...review, adjustments: [...adjustments, ...others] };
}

/** Turns and adjustments, in the order in which they happened. */
export function scoreSheet({ turns, adjustments = [] }: Analysis): (AnalysedTurn | Adjustment)[] {
  const after = (number: number): Adjustment[] => adjustments.filter(({ afterTurn }) => afterTurn === number);
  return [...after(0), ...turns.flatMap((turn) => [turn, ...after(turn.number)])];
}

export function describeAdjustment({ reason, tiles, points }: Adjustment): string {
  const descriptions = {
    'end-tiles': `${points < 0 ? 'Own tiles left' : 'Tiles left to others'}${tiles && `: ${tiles}`}`,
    challenge: 'Challenge',
    time: 'Over time',
    resigned: 'Resigned',
    other: 'Other points in the file',
  };
  return descriptions[reason];
}
