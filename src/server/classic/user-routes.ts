import { z } from 'zod';
import { createClassicUser } from '../../app/accounts/index.ts';
import { classicRankings, listClassicUsers, unfinishedGamesOf } from '../../app/games/classic.ts';
import type { Api } from '../instance.ts';
import { text } from './parameters.ts';
import { messageSchema, operation, stringsSchema } from './replies.ts';

const rankingsSchema = z.object({ rankings: z.array(z.object({ name: z.string(), wins: z.int(), losses: z.int() })) });

export async function userRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.post(
    '/user',
    {
      schema: {
        ...operation('Users', 'create_user', 'Create a user', messageSchema),
        querystring: z.object({ user_name: text.describe('1 to 40 characters'), email: text.optional() }),
      },
    },
    async ({ query }) => ({ message: `User ${await createClassicUser(app, query.user_name, query.email)} created!` }),
  );

  api.get('/user/all', { schema: operation('Users', 'get_all_users', 'List the users', stringsSchema) }, async () => ({
    strings: await listClassicUsers(app),
  }));

  api.get(
    '/user/rankings',
    { schema: operation('Users', 'get_user_rankings', 'Rank the users by wins ÷ losses', rankingsSchema) },
    async () => ({ rankings: await classicRankings(app) }),
  );

  api.get(
    '/user/:user_name/games',
    {
      schema: {
        ...operation('Users', 'get_user_games', "List a user's unfinished games", stringsSchema),
        params: z.object({ user_name: text }),
      },
    },
    async ({ params }) => ({ strings: await unfinishedGamesOf(app, params.user_name) }),
  );
}
