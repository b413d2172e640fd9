import { z } from 'zod';
import { playSchema, rulesetSchema, tileSchema } from '../../../contract/game-view.ts';
import { ADJUSTMENT_REASONS } from '../../../crossword/transcript.ts';
import type { AnalysedMove, Analysis, Attempt } from '../../../engine/analysis/analysis.ts';

const time = z.number().describe('Milliseconds since 1970');

const rating = { notation: z.string(), score: z.int(), equity: z.number().nullable() };
const analysedMoveSchema: z.ZodType<AnalysedMove> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), ...playSchema.shape, ...rating }),
  z.object({ kind: z.literal('exchange'), tiles: z.string(), count: z.int(), ...rating }),
  z.object({ kind: z.literal('pass'), ...rating }),
]);

const analysisSchema: z.ZodType<Analysis> = z.object({
  ruleset: rulesetSchema,
  players: z.array(
    z.object({
      name: z.string(),
      score: z.int(),
      judgedTurns: z.int(),
      equityLoss: z.number().describe('Summed over the judged turns'),
      keyTurns: z.array(z.object({ number: z.int(), text: z.string() })).describe('Up to three, the costliest first'),
    }),
  ),
  turns: z.array(
    z.object({
      number: z.int().describe('Counts from 1 over all players'),
      seat: z.int(),
      board: z.string().describe('Before the move'),
      rack: z.string(),
      cgp: z.string().nullable(),
      basis: z
        .enum(['equity', 'endgame', 'estimate', 'partial-rack'])
        .describe('"estimate" is an endgame search that did not finish; a "partial-rack" turn is not judged'),
      played: analysedMoveSchema,
      withdrawn: z.boolean(),
      unlistedWords: z.array(z.string()),
      best: z.array(analysedMoveSchema),
      everyday: analysedMoveSchema.nullable().describe('A better play than yours that needs only everyday words'),
      equityLoss: z.number().nullable(),
      totals: z.array(z.int()).describe('After the move, by seat, without the end-of-game adjustments'),
    }),
  ),
  adjustments: z
    .array(
      z.object({
        seat: z.int(),
        afterTurn: z.int().describe('How many turns came before it'),
        reason: z.enum(ADJUSTMENT_REASONS),
        tiles: z.string().describe('Those counted, for "end-tiles"'),
        points: z.int(),
      }),
    )
    .optional()
    .describe("With the turns that were not withdrawn, these add up to each player's score"),
  warnings: z.array(z.string()),
});

const keptWordSchema = z.object({
  id: z.string(),
  word: z.string(),
  source: z
    .enum(['review', 'tap', 'refused', 'mixed-in', 'hangman'])
    .describe('A "refused" word is not in the word list; a "mixed-in" one is the real word added beside it'),
  meaning: z.string().nullable(),
  turn: z.object({ href: z.string(), label: z.string() }).nullable(),
  keptAt: time.describe('When it was kept, or last missed'),
  timesMissed: z.int(),
  timesUsed: z.int(),
  learned: z.boolean(),
});

export const analysisDetailsSchema = z.object({
  id: z.string(),
  gameId: z.string().nullable().describe('Null for an upload'),
  title: z.string(),
  wordList: z.string(),
  createdAt: time,
  yourSeats: z.array(z.int()).describe('Those whose words were looked at for you. In an upload, none until you say'),
  review: analysisSchema,
  kept: z.array(
    keptWordSchema.extend({
      seat: z.int(),
      turnNumber: z.int(),
      again: z.boolean().describe('It had a card already'),
      move: analysedMoveSchema.optional().describe('Where it could have been played'),
    }),
  ),
});

export const uploadsSchema = z.object({
  uploads: z.array(z.object({ id: z.string(), title: z.string(), createdAt: time })).describe('Newest first'),
});

export const attemptRequestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), tiles: z.array(tileSchema).max(32) }),
  z.object({ kind: z.literal('exchange'), tiles: z.string().max(32) }),
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('typed'), text: z.string().max(80).describe('"8H WORD", "-ABC" or "pass"') }),
]);

export const attemptSchema: z.ZodType<Attempt> = z.object({
  move: analysedMoveSchema,
  verdict: z.enum(['best', 'better', 'same', 'worse']),
  equityLoss: z.number(),
  isEstimate: z.boolean(),
  text: z.string(),
});

export const wordListQuerySchema = z.object({
  wordList: z.string().optional().describe('An id from /word-lists. The default is the list that Wordkeep ships'),
});

export const keepRequestSchema = z.object({
  word: z.string().max(40),
  from: z.string().describe('The id of the game or the review whose board shows the word'),
});

export const keepReplySchema = z.object({
  kept: keptWordSchema,
  again: z.boolean().describe('It had a card already'),
  move: analysedMoveSchema.optional().describe('Where it could have been played'),
});

export const keptWordsSchema = z.object({
  deckId: z.string().nullable().describe('Of the "Missed words" deck, once there is one'),
  words: z.array(keptWordSchema).describe('A page of 50, the latest first'),
  nextOffset: z.int().nullable(),
});

export const keepingSettingsSchema = z.object({
  enabled: z.boolean().describe('Whether words are kept without being asked for'),
});

export const keepingProgressSchema = z.object({
  kept: z.int(),
  learned: z.int().describe('Those whose card has left the learning steps'),
  used: z.int().describe('Those played in a game since they were kept'),
  games: z
    .array(z.object({ reviewId: z.string(), at: time, equityLostPerTurn: z.number() }))
    .describe('Your latest 200 reviewed games, oldest first'),
});

export const readyMadeIdSchema = z.enum(['two-letter-words', 'q-without-u', 'likeliest-sevens']);

export const readyMadeDecksSchema = z.object({
  decks: z.array(
    z.object({
      id: readyMadeIdSchema,
      name: z.string(),
      description: z.string(),
      deckId: z.string().nullable().describe('Your copy, if you have added it'),
    }),
  ),
});

export type AnalysisDetails = z.infer<typeof analysisDetailsSchema>;
export type Uploads = z.infer<typeof uploadsSchema>;
export type AttemptRequest = z.infer<typeof attemptRequestSchema>;
export type KeptWord = z.infer<typeof keptWordSchema>;
export type KeepReply = z.infer<typeof keepReplySchema>;
export type KeptWords = z.infer<typeof keptWordsSchema>;
export type KeepingSettings = z.infer<typeof keepingSettingsSchema>;
export type KeepingProgress = z.infer<typeof keepingProgressSchema>;
export type ReadyMadeDecks = z.infer<typeof readyMadeDecksSchema>;
