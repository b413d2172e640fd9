import { z } from 'zod';
import { operations } from './operation.ts';

const gameId = z.string();

const recordsSchema = z.object({
  games: z.int().describe('Ranked standard games that are over, and in which nobody resigned'),
  averageScore: z.int().nullable(),
  recentAverage: z.int().nullable().describe('Of the last ten of them, once there are more'),
  bestGame: z.object({ gameId, score: z.int() }).nullable(),
  bestPlay: z.object({ gameId, word: z.string(), score: z.int() }).nullable(),
  longestWord: z.object({ gameId, word: z.string() }).nullable(),
});

export type Records = z.infer<typeof recordsSchema>;

export const progress = operations('Progress', {
  viewProgress: {
    route: 'GET /progress',
    summary: 'See your streak, personal bests and average score',
    reply: z.object({
      streak: z.int().describe('Days in a row with a review, a move or a try at the daily puzzle'),
      activeToday: z.boolean().describe('If not, the streak runs to yesterday'),
      records: recordsSchema,
    }),
  },
});
