import type { AnalysisFacts } from './analysis.ts';
import { playFacts, SKILLS, type Skill } from './causes.ts';
import { distinctMisses, moveThatStood, type Reach } from './verdicts.ts';

/** How often a kind of play was the one to find, and how often it was found. */
export interface Habit {
  readonly skill: Skill;
  readonly found: number;
  readonly chances: number;
}

/** A turn at or near the best counts for the kind of play made, and one that fell short for the kind missed. */
export function habitsIn({ ruleset, turns }: AnalysisFacts, reach: Reach): Habit[] {
  const chances = [...reach.turns.filter(({ grade }) => grade !== 'short'), ...distinctMisses(reach.turns)];
  return sumHabits(
    chances.flatMap(({ number, grade, cause }): Habit | [] => {
      const turn = turns[number - 1]!;
      const made = moveThatStood(turn);
      const shown = made.kind === 'play' ? playFacts(ruleset, turn.board, made).skill : null;
      const skill = SKILLS.find((one) => one === (grade === 'short' ? cause : shown));
      return skill ? { skill, found: Number(grade !== 'short'), chances: 1 } : [];
    }),
  );
}

/** One for each skill that came up, the most often missed first. */
export function sumHabits(habits: readonly Habit[]): Habit[] {
  return SKILLS.map((skill) => {
    const sum = (count: 'found' | 'chances'): number =>
      habits.reduce((total, habit) => total + (habit.skill === skill ? habit[count] : 0), 0);
    return { skill, found: sum('found'), chances: sum('chances') };
  })
    .filter(({ chances }) => chances > 0)
    .sort((a, b) => b.chances - b.found - (a.chances - a.found));
}
