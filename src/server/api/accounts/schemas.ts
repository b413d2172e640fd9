import { z } from 'zod';

export const userSchema = z.object({ id: z.string(), name: z.string(), isGuest: z.boolean(), isOwner: z.boolean() });

export const meSchema = z.object({ user: userSchema.nullable(), signUpsOpen: z.boolean() });

export type Me = z.infer<typeof meSchema>;
