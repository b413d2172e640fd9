import { z } from 'zod';
import { user } from './accounts.ts';
import { operations } from './operation.ts';

const use = z.object({
  bytes: z.number(),
  limit: z.number().nullable().describe('In bytes. Null where there is none.'),
  parts: z.object({ decks: z.number(), uploads: z.number(), games: z.number() }),
});

export type Storage = z.infer<typeof use>;

export const storage = {
  ...operations('Your account', {
    showStorage: { route: 'GET /me/storage', summary: 'See how much you store, and may', reply: use },
  }),
  ...operations('Players, for the owner', {
    listPlayers: {
      route: 'GET /players',
      summary: 'List the players, those who store most first',
      query: z.object({
        search: z.string().max(200).default('').describe('Part of a name.'),
        offset: z.coerce.number().int().min(0).default(0),
        limit: z.coerce.number().int().min(1).max(1000).default(100),
      }),
      reply: z.object({
        total: z.number().describe('How many players the search finds.'),
        players: z.array(user.extend({ lastSeenAt: z.number(), storage: use })),
      }),
    },
    removePlayer: { route: 'DELETE /players/:id', summary: 'Remove a player, with all that they store' },
  }),
};
