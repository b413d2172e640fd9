import { z } from 'zod';
import { CAUSES, SKILLS } from '../engine/analysis/causes.ts';
import type { Habit } from '../engine/analysis/habits.ts';
import { GRADES } from '../engine/analysis/verdicts.ts';
import type { ReachInWords } from '../engine/analysis/wording.ts';
import { analysedMove } from './kept-words.ts';

export const cause = z.enum(CAUSES);

export const reach: z.ZodType<ReachInWords> = z.object({
  seat: z.int(),
  isStrong: z.boolean().describe('They play well enough to be shown the best of all first'),
  turns: z.array(
    z.object({
      number: z.int(),
      grade: z.enum(GRADES),
      better: analysedMove.nullable().describe('The move to have found. Null where the grade is "best"'),
      cause: cause.nullable(),
      measure: z.enum(['points', 'equity']).describe('What `loss` is of. It is "equity" only for a bad leave'),
      loss: z.number(),
      newWords: z.array(z.string()).describe('The words of the best move of all that you are unlikely to know'),
      stretch: z
        .object({ move: analysedMove, word: z.string() })
        .nullable()
        .describe('A play that scores much more still, with the one new word that it needs'),
      text: z.string().describe('The same in English'),
    }),
  ),
});

export const habit: z.ZodType<Habit> = z.object({
  skill: z.enum(SKILLS),
  found: z.int(),
  chances: z.int().describe('Turns on which this was the kind of play to find'),
});
