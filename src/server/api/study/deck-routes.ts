import { z } from 'zod';
import { changeDeck, createDeck, listDecks, viewDeck } from '../../../app/study/decks.ts';
import { deleteDeck } from '../../../app/study/delete-deck.ts';
import { copySharedDeck, shareDeck, stopSharing, viewSharedDeck } from '../../../app/study/sharing.ts';
import type { Api } from '../api.ts';
import { userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { copiedDeckSchema, deckChangeSchema, deckParams, deckSchema, idSchema, sharedDeckSchema } from './schemas.ts';

const tags = ['Decks'];
const named = z.object({ name: z.string() });
const tokenParams = z.object({ token: idSchema });

export async function deckRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.get(
    '/decks',
    { schema: { tags, summary: 'Your decks, by name', response: { 200: z.array(deckSchema) } } },
    (request) => listDecks(app, userOf(request)),
  );

  api.post(
    '/decks',
    { schema: { tags, summary: 'Make an empty deck', body: named, response: { 200: deckSchema } } },
    (request) => createDeck(app, userOf(request), request.body.name),
  );

  api.get(
    '/decks/:deckId',
    { schema: { tags, summary: 'A deck', params: deckParams, response: { 200: deckSchema } } },
    (request) => viewDeck(app, userOf(request), request.params.deckId),
  );

  api.patch(
    '/decks/:deckId',
    {
      schema: {
        tags,
        summary: 'Rename a deck, or change which cards it buries',
        params: deckParams,
        body: deckChangeSchema,
        response: { 200: deckSchema },
      },
    },
    (request) => changeDeck(app, userOf(request), request.params.deckId, request.body),
  );

  api.delete(
    '/decks/:deckId',
    {
      schema: {
        tags,
        summary: 'Delete a deck, with its cards and their reviews',
        params: deckParams,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await deleteDeck(app, userOf(request), request.params.deckId);
      return {};
    },
  );

  api.put(
    '/decks/:deckId/share',
    {
      schema: {
        tags,
        summary: 'Share a deck. Its link is /shared/{token}',
        params: deckParams,
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async (request) => ({ token: await shareDeck(app, userOf(request), request.params.deckId) }),
  );

  api.delete(
    '/decks/:deckId/share',
    { schema: { tags, summary: "Revoke a deck's link", params: deckParams, response: { 200: doneSchema } } },
    async (request) => {
      await stopSharing(app, userOf(request), request.params.deckId);
      return {};
    },
  );

  api.get(
    '/shared-decks/:token',
    {
      config: { public: true },
      schema: { tags, summary: 'What a link leads to', params: tokenParams, response: { 200: sharedDeckSchema } },
    },
    (request) => viewSharedDeck(app, request.caller?.user, request.params.token),
  );

  api.post(
    '/shared-decks/:token/copy',
    {
      schema: {
        tags,
        summary: 'Take a copy of a shared deck, or bring your copy up to date',
        params: tokenParams,
        response: { 200: copiedDeckSchema },
      },
    },
    (request) => copySharedDeck(app, userOf(request), request.params.token),
  );
}
