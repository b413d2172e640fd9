import { z } from 'zod';
import { nextCard } from '../../../app/study/next-card.ts';
import { viewProgress } from '../../../app/study/progress.ts';
import { reviewCard, suspendCard, undoReview } from '../../../app/study/reviews.ts';
import { dealRound } from '../../../app/study/round.ts';
import { changeSettings, viewSettings } from '../../../app/study/settings.ts';
import { takingTurns } from '../../../app/study/take-turns.ts';
import type { Api } from '../api.ts';
import { hangUpOf, userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { inPieces } from '../in-pieces.ts';
import {
  deckParams,
  gradeSchema,
  idSchema,
  nextCardSchema,
  progressSchema,
  roundCardSchema,
  savedSettingsSchema,
  settingsSchema,
} from './schemas.ts';

const tags = ['Study'];
const cardParams = z.object({ cardId: idSchema });
const reviewParams = cardParams.extend({ number: z.coerce.number().int().min(1).max(1e9) });
const review = z.object({
  grade: gradeSchema.describe('Again, Hard, Good, Easy'),
  durationMs: z.number().min(0).optional(),
});
const scope = z.object({ deckId: idSchema.optional().describe('Without it, all of your decks') });
const nextQuery = scope.extend({
  cardId: idSchema.optional().describe('This card, in place of the one that is next'),
  choices: z.stringbool().optional().describe('Adds answers to choose from'),
});
const roundQuery = z.object({
  size: z.coerce.number().int().min(1).max(200).default(20),
  shuffle: z.stringbool().default(true),
});

export async function reviewRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.get(
    '/study/next',
    {
      schema: {
        tags,
        summary: 'The next card to study, and what is left today',
        querystring: nextQuery,
        response: { 200: nextCardSchema },
      },
    },
    (request, reply) => nextCard(app, userOf(request), request.query, hangUpOf(reply)),
  );

  api.put(
    '/cards/:cardId/reviews/:number',
    {
      schema: {
        tags,
        summary: 'Grade a card. A review that is sent twice counts once',
        params: reviewParams,
        body: review,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await reviewCard(app, userOf(request), { ...request.params, ...request.body });
      return {};
    },
  );

  api.delete(
    '/cards/:cardId/reviews/:number',
    { schema: { tags, summary: "Undo a card's last review", params: reviewParams, response: { 200: doneSchema } } },
    async (request) => {
      await undoReview(app, userOf(request), request.params);
      return {};
    },
  );

  api.patch(
    '/cards/:cardId',
    {
      schema: {
        tags,
        summary: 'Suspend a card, or bring it back',
        params: cardParams,
        body: z.object({ suspended: z.boolean() }),
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await suspendCard(app, userOf(request), request.params.cardId, request.body.suspended);
      return {};
    },
  );

  api.get(
    '/decks/:deckId/round',
    {
      schema: {
        tags,
        summary: 'Cards for a scored round',
        params: deckParams,
        querystring: roundQuery,
        response: { 200: z.array(roundCardSchema) },
      },
    },
    async (request, reply) =>
      inPieces(
        reply,
        takingTurns(await dealRound(app, userOf(request), request.params.deckId, request.query, hangUpOf(reply))),
      ),
  );

  api.get(
    '/study/settings',
    { schema: { tags, summary: 'Your study settings', response: { 200: savedSettingsSchema } } },
    (request) => viewSettings(app, userOf(request)),
  );

  api.patch(
    '/study/settings',
    {
      schema: {
        tags,
        summary: 'Change study settings',
        body: settingsSchema.partial(),
        response: { 200: settingsSchema },
      },
    },
    (request) => changeSettings(app, userOf(request), request.body),
  );

  api.get(
    '/study/progress',
    {
      schema: {
        tags,
        summary: 'Past reviews, retention and the load to come',
        querystring: scope,
        response: { 200: progressSchema },
      },
    },
    (request, reply) => viewProgress(app, userOf(request), request.query.deckId, hangUpOf(reply)),
  );
}
