import { z } from 'zod';

export const storageSchema = z.object({
  bytes: z.number(),
  limit: z.number().nullable().describe('In bytes. Null where there is none.'),
  parts: z.object({ decks: z.number(), uploads: z.number(), games: z.number() }),
});

export const playersSchema = z.object({
  total: z.number().describe('How many players the search finds.'),
  players: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      isGuest: z.boolean(),
      isOwner: z.boolean(),
      lastSeenAt: z.number(),
      storage: storageSchema,
    }),
  ),
});

export type Storage = z.infer<typeof storageSchema>;
export type Players = z.infer<typeof playersSchema>;
