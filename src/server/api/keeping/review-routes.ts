import { z } from 'zod';
import {
  disownUpload,
  keepFromUpload,
  meaningInAnalysis,
  tryTurnAgain,
  viewAnalysis,
} from '../../../app/keeping/analyses.ts';
import { deleteUpload, listUploads, uploadGame } from '../../../app/keeping/uploads.ts';
import { type RateLimit, spend } from '../../../app/rate-limit.ts';
import { chooseWordList } from '../../../app/word-lists/word-lists.ts';
import { meaningSchema } from '../../../contract/games.ts';
import { WordkeepError } from '../../../core/refusal.ts';
import { MINUTE_MS } from '../../../core/time.ts';
import { MAX_GCG_BYTES } from '../../../crossword/gcg/parse.ts';
import { decodeText } from '../../../node/decode-text.ts';
import type { Api } from '../api.ts';
import { hangUpOf, userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import {
  analysisDetailsSchema,
  attemptRequestSchema,
  attemptSchema,
  uploadsSchema,
  wordListQuerySchema,
} from './schemas.ts';

const UPLOADS: RateLimit = { what: 'uploaded games', max: 60, windowMs: 10 * MINUTE_MS };
const ATTEMPTS: RateLimit = { what: 'tries at a turn', max: 60, windowMs: MINUTE_MS };

const tags = ['Reviews'];
const params = z.object({ id: z.string().describe("Of the review. A game's review has the game's id") });
const details = { 200: analysisDetailsSchema };

export function reviewRoutes(api: Api): void {
  const { app } = api;

  api.post(
    '/reviews',
    {
      bodyLimit: MAX_GCG_BYTES,
      schema: {
        tags,
        summary: 'Review a GCG file, sent as application/octet-stream',
        description: 'With no `wordList`, the one that the file names is used, if this server offers it.',
        querystring: wordListQuerySchema,
        response: details,
      },
    },
    async (request, reply) => {
      const user = userOf(request);
      if (!(request.body instanceof Uint8Array)) {
        throw new WordkeepError('bad-gcg', 'Send the bytes of a GCG file, as application/octet-stream.');
      }
      await spend(app, UPLOADS, user.id);
      const { wordList: chosen } = request.query;
      const wordList = chosen === undefined ? undefined : await chooseWordList(app, chosen);
      const id = await uploadGame(app, user, decodeText(request.body).text, wordList, hangUpOf(reply));
      return viewAnalysis(app, user, id);
    },
  );

  api.get(
    '/reviews',
    { schema: { tags, summary: 'List the games that you uploaded', response: { 200: uploadsSchema } } },
    async (request) => ({ uploads: await listUploads(app, userOf(request)) }),
  );

  api.get(
    '/reviews/:id',
    { schema: { tags, summary: 'Read a review, waiting for it if it is not made yet', params, response: details } },
    (request) => viewAnalysis(app, userOf(request), request.params.id),
  );

  api.delete(
    '/reviews/:id',
    { schema: { tags, summary: 'Delete an uploaded game', params, response: { 200: doneSchema } } },
    async (request) => {
      await deleteUpload(app, userOf(request), request.params.id);
      return {};
    },
  );

  const seat = z.object({ seat: z.int() });
  api.post(
    '/reviews/:id/keep',
    {
      schema: {
        tags,
        summary: "Keep one player's missed words from an uploaded game",
        params,
        body: seat,
        response: details,
      },
    },
    (request) => keepFromUpload(app, userOf(request), request.params.id, request.body.seat),
  );

  api.delete(
    '/reviews/:id/keep',
    {
      schema: {
        tags,
        summary: 'Take back which player you were, with the cards from it that you have not studied',
        params,
        response: details,
      },
    },
    (request) => disownUpload(app, userOf(request), request.params.id),
  );

  api.post(
    '/reviews/:id/turns/:number/attempts',
    {
      schema: {
        tags,
        summary: 'Try a turn again',
        params: params.extend({ number: z.coerce.number().int() }),
        body: attemptRequestSchema,
        response: { 200: attemptSchema },
      },
    },
    async (request, reply) => {
      await spend(app, ATTEMPTS, userOf(request).id);
      return tryTurnAgain(app, userOf(request), request.params, request.body, hangUpOf(reply));
    },
  );

  api.get(
    '/reviews/:id/words/:word',
    {
      schema: {
        tags,
        summary: "Look a word up in a review's word list",
        params: params.extend({ word: z.string().max(40) }),
        response: { 200: meaningSchema },
      },
    },
    (request) => meaningInAnalysis(app, userOf(request), request.params),
  );
}
