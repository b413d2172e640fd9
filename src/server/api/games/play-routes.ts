import { z } from 'zod';
import { hints, meaningOf } from '../../../app/games/advice.ts';
import { readChat, say } from '../../../app/games/chat.ts';
import { showGame } from '../../../app/games/game-details.ts';
import { gameAsGcg } from '../../../app/games/game-file.ts';
import { cancel, resign, resignIdlePlayer } from '../../../app/games/leaving.ts';
import { makeMove } from '../../../app/games/moves.ts';
import { rematch } from '../../../app/games/new-game.ts';
import {
  chatMessageSchema,
  chatSchema,
  gameSchema,
  hintsSchema,
  meaningSchema,
  moveReplySchema,
  moveSchema,
} from '../../../contract/games.ts';
import type { Api } from '../api.ts';
import { hangUpOf, userOf } from '../caller.ts';
import { gameSerializer, moveReplySerializer } from './game-json.ts';

const params = z.object({ id: z.string() });
const common = { tags: ['Games'], params };

const PLAIN_ACTIONS = [
  ['resign-idle', resignIdlePlayer, 'Resign the player who has not moved for 14 days'],
  ['cancel', cancel, 'Cancel the game, so that it counts for nobody'],
  ['rematch', rematch, 'Play the same players again; the reply is the new game'],
] as const;

/** The routes of one game. To anyone without a seat in it, each is 404. */
export async function playRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.get(
    '/games/:id',
    {
      schema: { ...common, summary: 'See the game and its history from your seat', response: { 200: gameSchema } },
      serializerCompiler: gameSerializer,
    },
    (request) => showGame(app, userOf(request), request.params.id),
  );

  api.post(
    '/games/:id/moves',
    {
      schema: { ...common, summary: 'Play, exchange or pass', body: moveSchema, response: { 200: moveReplySchema } },
      serializerCompiler: moveReplySerializer,
    },
    (request) => makeMove(app, userOf(request), request.params.id, request.body),
  );

  const whichSeat = z.object({ seat: z.int().optional().describe('Which of your seats, in pass-and-play') }).nullish();
  api.post(
    '/games/:id/resign',
    { schema: { ...common, summary: 'Resign', body: whichSeat, response: { 200: gameSchema } } },
    (request) => resign(app, userOf(request), request.params.id, request.body?.seat),
  );

  for (const [path, action, summary] of PLAIN_ACTIONS) {
    api.post(`/games/:id/${path}`, { schema: { ...common, summary, response: { 200: gameSchema } } }, (request) =>
      action(app, userOf(request), request.params.id),
    );
  }

  api.get(
    '/games/:id/hints',
    { schema: { ...common, summary: 'Suggest plays, in a game against bots', response: { 200: hintsSchema } } },
    (request, reply) => hints(app, userOf(request), request.params.id, hangUpOf(reply)),
  );

  api.get(
    '/games/:id/words/:word',
    {
      schema: {
        ...common,
        summary: "Look a word up in the game's word list",
        params: params.extend({ word: z.string().min(1).max(64) }),
        response: { 200: meaningSchema },
      },
    },
    (request) => meaningOf(app, userOf(request), request.params.id, request.params.word),
  );

  api.get(
    '/games/:id/gcg',
    {
      schema: {
        ...common,
        summary: 'Download a finished game as GCG',
        produces: ['text/plain'],
        response: { 200: z.string() },
      },
    },
    async (request, reply) => {
      const gcg = await gameAsGcg(app, userOf(request), request.params.id);
      reply.header('content-disposition', `attachment; filename="wordkeep-${request.params.id.slice(0, 8)}.gcg"`);
      return reply.type('text/plain; charset=utf-8').send(gcg);
    },
  );

  api.get(
    '/games/:id/chat',
    { schema: { ...common, summary: 'Read the chat', response: { 200: chatSchema } } },
    async (request) => ({ messages: await readChat(app, userOf(request), request.params.id) }),
  );

  const message = z.object({ text: z.string() });
  api.post(
    '/games/:id/chat',
    { schema: { ...common, summary: 'Say something', body: message, response: { 200: chatMessageSchema } } },
    (request) => say(app, userOf(request), request.params.id, request.body.text),
  );
}
