import { z } from 'zod';
import { dropKeptWord, listKeptWords } from '../../../app/keeping/kept-words.ts';
import { keepingProgress, keepingSettings, setKeeping } from '../../../app/keeping/progress.ts';
import { addReadyMadeDeck, listReadyMadeDecks } from '../../../app/keeping/ready-made-decks.ts';
import { keepTappedWord } from '../../../app/keeping/tapped-words.ts';
import { type RateLimit, spend } from '../../../app/rate-limit.ts';
import { MINUTE_MS } from '../../../core/time.ts';
import type { Api } from '../api.ts';
import { userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import {
  keepingProgressSchema,
  keepingSettingsSchema,
  keepReplySchema,
  keepRequestSchema,
  keptWordsSchema,
  readyMadeDecksSchema,
  readyMadeIdSchema,
  wordListQuerySchema,
} from './schemas.ts';

const READY_MADE_DECKS: RateLimit = { what: 'ready-made decks', max: 20, windowMs: MINUTE_MS };

const tags = ['Kept words'];
const settings = { 200: keepingSettingsSchema };

export function keptWordRoutes(api: Api): void {
  const { app } = api;

  const page = z.object({ offset: z.coerce.number().int().min(0).max(1_000_000).default(0) });
  api.get(
    '/kept-words',
    { schema: { tags, summary: 'List your kept words', querystring: page, response: { 200: keptWordsSchema } } },
    (request) => listKeptWords(app, userOf(request), request.query.offset),
  );

  api.post(
    '/kept-words',
    {
      schema: {
        tags,
        summary: 'Keep a word from a board',
        body: keepRequestSchema,
        response: { 200: keepReplySchema },
      },
    },
    (request) => keepTappedWord(app, userOf(request), request.body),
  );

  api.delete(
    '/kept-words/:id',
    {
      schema: {
        tags,
        summary: 'Drop a kept word',
        params: z.object({ id: z.string() }),
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await dropKeptWord(app, userOf(request), request.params.id);
      return {};
    },
  );

  api.get(
    '/keeping/settings',
    { schema: { tags, summary: 'See whether words are kept', response: settings } },
    (request) => keepingSettings(app, userOf(request)),
  );

  api.put(
    '/keeping/settings',
    { schema: { tags, summary: 'Turn keeping on or off', body: keepingSettingsSchema, response: settings } },
    async (request) => {
      await setKeeping(app, userOf(request), request.body.enabled);
      return request.body;
    },
  );

  api.get(
    '/keeping/progress',
    {
      schema: {
        tags,
        summary: 'See words kept, learned and used, and equity lost',
        response: { 200: keepingProgressSchema },
      },
    },
    (request) => keepingProgress(app, userOf(request)),
  );

  api.get(
    '/ready-made-decks',
    {
      config: { public: true },
      schema: {
        tags,
        summary: 'List the decks that can be made from a word list',
        querystring: wordListQuerySchema,
        response: { 200: readyMadeDecksSchema },
      },
    },
    async (request) => ({ decks: await listReadyMadeDecks(app, request.caller?.user, request.query.wordList) }),
  );

  api.post(
    '/ready-made-decks/:id',
    {
      schema: {
        tags,
        summary: 'Add one to your decks',
        params: z.object({ id: readyMadeIdSchema }),
        querystring: wordListQuerySchema,
        response: { 200: z.object({ deckId: z.string() }) },
      },
    },
    async (request) => {
      await spend(app, READY_MADE_DECKS, userOf(request).id);
      return { deckId: await addReadyMadeDeck(app, userOf(request), request.params.id, request.query.wordList) };
    },
  );
}
