import type { Adjustment } from '../../crossword/transcript.ts';
import type { AnalysedTurn, AnalysisFacts } from './analysis.ts';
import { scoreKept } from './analysis.ts';

/**
 * Makes each player's lines add up to their score. A file's totals may disagree with its board, and an upload stored
 * by the first release lists no adjustments.
 */
export function balanced(analysis: AnalysisFacts): AnalysisFacts {
  const { players, turns, adjustments = [] } = analysis;
  const others = players.flatMap(({ score }, seat): Adjustment | [] => {
    const points = scoreSheet(analysis)
      .filter((line) => line.seat === seat)
      .reduce((left, line) => left - ('played' in line ? scoreKept(line) : line.points), score);
    return points === 0 ? [] : { seat, afterTurn: turns.length, reason: 'other', tiles: '', points };
  });
  return { ...analysis, adjustments: [...adjustments, ...others] };
}

/** Turns and adjustments, in the order in which they happened. */
export function scoreSheet({ turns, adjustments = [] }: AnalysisFacts): (AnalysedTurn | Adjustment)[] {
  const after = (number: number): Adjustment[] => adjustments.filter(({ afterTurn }) => afterTurn === number);
  return [...after(0), ...turns.flatMap((turn) => [turn, ...after(turn.number)])];
}
