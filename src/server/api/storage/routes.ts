import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { nameKey } from '../../../app/accounts/names.ts';
import { deleteAccount } from '../../../app/accounts/user-data.ts';
import { listPlayers, removablePlayer, requireOwner } from '../../../app/storage/players.ts';
import { viewStorage } from '../../../app/storage/storage-limit.ts';
import type { Api } from '../api.ts';
import { userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { playersSchema, storageSchema } from './schemas.ts';

const tags = ['Players, for the owner'];

export function storageRoutes(api: Api): void {
  const { app } = api;
  const onRequest = async (request: FastifyRequest): Promise<void> => requireOwner(userOf(request));

  api.get(
    '/me/storage',
    {
      schema: { tags: ['Your account'], summary: 'See how much you store, and may', response: { 200: storageSchema } },
    },
    (request) => viewStorage(app, userOf(request)),
  );

  const querystring = z.object({
    search: z.string().max(200).default('').describe('Part of a name.'),
    offset: z.coerce.number().int().min(0).default(0),
    limit: z.coerce.number().int().min(1).max(1000).default(100),
  });
  api.get(
    '/players',
    {
      onRequest,
      schema: {
        tags,
        summary: 'List the players, those who store most first',
        querystring,
        response: { 200: playersSchema },
      },
    },
    async ({ query: { search, offset, limit } }) => {
      const part = nameKey(search);
      const found = (await listPlayers(app)).filter(({ name }) => nameKey(name).includes(part));
      return { total: found.length, players: found.slice(offset, offset + limit) };
    },
  );

  const params = z.object({ id: z.string() });
  api.delete(
    '/players/:id',
    {
      onRequest,
      schema: { tags, summary: 'Remove a player, with all that they store', params, response: { 200: doneSchema } },
    },
    async (request) => {
      await deleteAccount(app, await removablePlayer(app, request.params.id));
      return {};
    },
  );
}
