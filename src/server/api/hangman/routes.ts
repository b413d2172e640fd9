import { z } from 'zod';
import {
  linkResults,
  listLinks,
  makeChallenge,
  revokeLink,
  shareDeckAsHangman,
  viewInvitation,
} from '../../../app/hangman/links.ts';
import { playableDecks } from '../../../app/hangman/pick-card.ts';
import { giveUp, guessLetter, hangmanOverview, viewHangman } from '../../../app/hangman/play.ts';
import { startHangman } from '../../../app/hangman/start.ts';
import type { Api } from '../api.ts';
import { userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import {
  decksSchema,
  gameSchema,
  invitationSchema,
  linkSchema,
  linksSchema,
  newGameSchema,
  newLinkSchema,
  overviewSchema,
  resultsSchema,
} from './schemas.ts';

const tags = ['Hangman'];
const params = z.object({ id: z.string() });

export async function hangmanRoutes(api: Api): Promise<void> {
  gameRoutes(api);
  linkRoutes(api);
}

function gameRoutes(api: Api): void {
  const { app } = api;
  const response = { 200: gameSchema };

  api.get(
    '/hangman',
    { schema: { tags, summary: 'See your record and your running games', response: { 200: overviewSchema } } },
    (request) => hangmanOverview(app, userOf(request)),
  );

  api.get(
    '/hangman/decks',
    {
      schema: {
        tags,
        summary: 'List your decks that have a card to play',
        querystring: z.object({ deckId: z.string().optional().describe('Looks at this deck alone') }),
        response: { 200: decksSchema },
      },
    },
    async (request) => ({ decks: await playableDecks(app, userOf(request), request.query.deckId) }),
  );

  api.post(
    '/hangman/games',
    { schema: { tags, summary: 'Start a game, or resume yours from the same source', body: newGameSchema, response } },
    (request) => startHangman(app, userOf(request), request.body),
  );

  api.get('/hangman/games/:id', { schema: { tags, summary: 'See a game', params, response } }, (request) =>
    viewHangman(app, userOf(request), request.params.id),
  );

  api.post(
    '/hangman/games/:id/guesses',
    { schema: { tags, summary: 'Guess a letter', params, body: z.object({ letter: z.string().max(16) }), response } },
    (request) => guessLetter(app, userOf(request), request.params.id, request.body.letter),
  );

  api.post(
    '/hangman/games/:id/give-up',
    { schema: { tags, summary: 'Give up, which loses the game', params, response } },
    (request) => giveUp(app, userOf(request), request.params.id),
  );
}

function linkRoutes(api: Api): void {
  const { app } = api;

  api.get(
    '/hangman/links',
    { schema: { tags, summary: 'List your links', response: { 200: linksSchema } } },
    async (request) => ({ links: await listLinks(app, userOf(request)) }),
  );

  api.post(
    '/hangman/links',
    {
      schema: {
        tags,
        summary: 'Make a link to a phrase or a deck',
        body: newLinkSchema,
        response: { 200: linkSchema },
      },
    },
    (request) => {
      const { body } = request;
      return 'deckId' in body
        ? shareDeckAsHangman(app, userOf(request), body.deckId)
        : makeChallenge(app, userOf(request), body);
    },
  );

  api.get(
    '/hangman/links/:id',
    {
      config: { public: true },
      schema: { tags, summary: 'See whose link it is', params, response: { 200: invitationSchema } },
    },
    (request) => viewInvitation(app, request.caller?.user, request.params.id),
  );

  api.get(
    '/hangman/links/:id/results',
    { schema: { tags, summary: 'See how the players of your link did', params, response: { 200: resultsSchema } } },
    async (request) => ({ results: await linkResults(app, userOf(request), request.params.id) }),
  );

  api.delete(
    '/hangman/links/:id',
    { schema: { tags, summary: 'Delete your link', params, response: { 200: doneSchema } } },
    async (request) => {
      await revokeLink(app, userOf(request), request.params.id);
      return {};
    },
  );
}
