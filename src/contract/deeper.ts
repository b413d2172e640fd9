import { z } from 'zod';
import { REASONS } from '../engine/deeper/reasons.ts';
import type { DeeperLook, ToldTurn } from '../engine/deeper/wording.ts';
import { analysedMove } from './kept-words.ts';
import { operations } from './operation.ts';

export interface DeeperDetails extends DeeperLook {
  readonly status: 'not-asked' | 'running' | 'done';
  readonly planned: number;
}

const move = z.object({
  move: analysedMove,
  winChance: z.number().describe("The mover's, from 0 to 1. A draw counts as half"),
  spread: z.number().describe("The expected change in the mover's lead"),
  isExact: z.boolean(),
  isPlayed: z.boolean().describe('A play that was challenged off is weighed as a pass'),
  noise: z.number().describe('A difference from the chance of the move played means nothing up to this size'),
  after: z
    .object({ replyScore: z.number(), fullRackShare: z.number() })
    .nullable()
    .describe("In a simulation: the mean reply, and how often the mover's next play uses a whole rack"),
});

const turn: z.ZodType<ToldTurn> = z.object({
  number: z.int(),
  seat: z.int(),
  method: z.enum(['simulation', 'pre-endgame', 'endgame']),
  lead: z.number().describe("The mover's, before the move"),
  bagSize: z.int(),
  draws: z.int().describe("How many a simulation's figures rest on"),
  moves: z.array(move).describe('The best first. The move played is always one of them'),
  danger: z
    .object({ x: z.int(), y: z.int(), afterPlayed: z.number(), afterBest: z.number(), afterPass: z.number() })
    .nullable()
    .describe('The square where the best move takes most big replies away, and how often one lands there'),
  chanceLost: z.number().describe('0 unless the loss is beyond the noise'),
  reason: z.enum(REASONS).nullable(),
  verdict: z.string().describe('How the move played compares, in English. It names no other move'),
  why: z.string().describe('The reason in English, which names the best move'),
});

const details: z.ZodType<DeeperDetails> = z.object({
  status: z.enum(['not-asked', 'running', 'done']),
  planned: z.int().describe('How many turns will have been weighed when it is done'),
  turns: z.array(turn).describe('Those weighed so far, in the order of the game'),
  chances: z
    .array(z.object({ chance: z.number(), source: z.enum(['table', 'weighed', 'exact']) }))
    .describe("The first seat's chance of winning after each turn of the game"),
});

export const deeper = operations('Game analyses', {
  lookDeeper: {
    route: 'PUT /reviews/:id/deeper',
    summary: 'Have the turns that mattered weighed by the chance of winning',
    description: 'For a game of two. The work is done once, in the background, however often either player asks.',
    reply: details,
  },
  viewDeeperLook: {
    route: 'GET /reviews/:id/deeper',
    summary: 'Read a deeper look, as far as it has come',
    reply: details,
  },
});
