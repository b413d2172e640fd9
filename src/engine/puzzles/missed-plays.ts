import { unwrap } from '../../core/refusal.ts';
import { parseCgp } from '../../crossword/cgp.ts';
import { standard } from '../../crossword/ruleset.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { AnalysisFacts } from '../analysis/analysis.ts';
import type { Reach } from '../analysis/verdicts.ts';
import { PUZZLE_LESSONS, type Puzzle } from './puzzle.ts';

/** In points. A smaller miss is not worth a card. */
const LEAST_LOSS = 10;

/** For each lesson, the costliest play in known words that a player did not see. The costliest of all comes first. */
export function missedPlays(
  { ruleset, turns }: AnalysisFacts,
  reach: Reach,
  lexicon: Lexicon,
): (Puzzle & { turnNumber: number })[] {
  if (ruleset.name !== standard.name) return [];
  const misses = reach.turns.filter(({ grade, loss }) => grade === 'short' && loss >= LEAST_LOSS);
  const puzzles = misses
    .sort((a, b) => b.loss - a.loss)
    .flatMap(({ number, cause, better }) => {
      const lesson = PUZZLE_LESSONS.find((one) => one === cause);
      const { cgp, basis } = turns[number - 1]!;
      // In an endgame a play is good for what follows it, which a card does not judge.
      if (!lesson || basis !== 'equity' || better?.kind !== 'play') return [];
      if (!better.words.every(({ word }) => lexicon.isWholesome(word))) return [];
      return { lesson, position: unwrap(parseCgp(cgp!)), answer: better, turnNumber: number };
    });
  return puzzles.filter(({ lesson }, at) => puzzles.findIndex((other) => other.lesson === lesson) === at);
}
