import type { AnalysisFacts } from '../../engine/analysis/analysis.ts';
import { type Habit, habitsIn } from '../../engine/analysis/habits.ts';
import { judgeWithinReach, type Player } from '../../engine/analysis/reach.ts';
import type { Reach } from '../../engine/analysis/verdicts.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

export function judgeSeat(input: { analysis: AnalysisFacts; player: Player; source: WordSource }): {
  reach: Reach;
  habits: Habit[];
} {
  const reach = judgeWithinReach(input.analysis, input.player, lexiconOf(input.source));
  return { reach, habits: habitsIn(input.analysis, reach) };
}
