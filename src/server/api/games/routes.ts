import { z } from 'zod';
import { listGames } from '../../../app/games/game-list.ts';
import { acceptInvitation, showInvitation } from '../../../app/games/invitations.ts';
import { createGame } from '../../../app/games/new-game.ts';
import { rankings } from '../../../app/games/rankings.ts';
import { wordListsOnOffer } from '../../../app/word-lists/word-lists.ts';
import {
  gameListSchema,
  gameSchema,
  invitationSchema,
  newGameSchema,
  rankingsSchema,
  wordListsSchema,
} from '../../../contract/games.ts';
import type { Api } from '../api.ts';
import { userOf } from '../caller.ts';
import { gameSerializer } from './game-json.ts';
import { playRoutes } from './play-routes.ts';

const tags = ['Games'];

export async function gamesRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.post(
    '/games',
    {
      schema: { tags, summary: 'Start a game', body: newGameSchema, response: { 200: gameSchema } },
      serializerCompiler: gameSerializer,
    },
    (request) => createGame(app, userOf(request), request.body),
  );

  const querystring = z.object({ offset: z.coerce.number().int().min(0).max(1e9).default(0) });
  api.get(
    '/games',
    { schema: { tags, summary: 'List your games', querystring, response: { 200: gameListSchema } } },
    (request) => listGames(app, userOf(request), request.query.offset),
  );

  const params = z.object({ secret: z.string() });
  api.get(
    '/invitations/:secret',
    {
      config: { public: true },
      schema: { tags, summary: 'See what an invitation is to', params, response: { 200: invitationSchema } },
    },
    (request) => showInvitation(app, request.caller?.user, request.params.secret),
  );

  api.post(
    '/invitations/:secret/accept',
    {
      schema: { tags, summary: 'Take an open seat', params, response: { 200: gameSchema } },
      serializerCompiler: gameSerializer,
    },
    (request) => acceptInvitation(app, userOf(request), request.params.secret),
  );

  api.get(
    '/rankings',
    { schema: { tags, summary: 'Rank the players by wins and losses', response: { 200: rankingsSchema } } },
    (request) => rankings(app, userOf(request)),
  );

  api.get(
    '/word-lists',
    {
      config: { public: true },
      schema: { tags, summary: 'List the word lists that a new game may use', response: { 200: wordListsSchema } },
    },
    async () => ({ wordLists: await wordListsOnOffer(app) }),
  );

  await api.register(playRoutes);
}
