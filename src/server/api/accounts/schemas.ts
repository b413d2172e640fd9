import { z } from 'zod';

const userSchema = z.object({ id: z.string(), name: z.string(), isGuest: z.boolean(), isOwner: z.boolean() });

export const meSchema = z.object({
  user: userSchema.nullable(),
  signUpsOpen: z.boolean(),
  shareOrigin: z.string().nullable().describe('Where other devices reach this server.'),
});

export const secretSchema = z.object({ secret: z.string() });

export const tokenLabelSchema = z.string().trim().min(1).max(60);

export const linkHolderSchema = z.object({ user: userSchema });

export const credentialsSchema = z.object({
  credentials: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(['session', 'token', 'link', 'reset']),
      label: z.string(),
      lastUsedAt: z.number(),
      expiresAt: z.number(),
      isCurrent: z.boolean(),
    }),
  ),
});

export type Me = z.infer<typeof meSchema>;
export type Secret = z.infer<typeof secretSchema>;
export type LinkHolder = z.infer<typeof linkHolderSchema>;
export type Credentials = z.infer<typeof credentialsSchema>;
