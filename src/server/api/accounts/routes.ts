import { z } from 'zod';
import { joinAsGuest } from '../../../app/accounts/guests.ts';
import { signUpsAreOpen } from '../../../app/accounts/sign-ups.ts';
import type { Api } from '../api.ts';
import { deviceOf, setSessionCookie } from '../caller.ts';
import { meSchema } from './schemas.ts';

const tags = ['Accounts'];

export async function accountRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.get(
    '/me',
    { config: { public: true }, schema: { tags, summary: 'Who is calling', response: { 200: meSchema } } },
    async (request) => ({ user: request.caller?.user ?? null, signUpsOpen: await signUpsAreOpen(app) }),
  );

  api.post(
    '/guests',
    {
      config: { public: true },
      schema: {
        tags,
        summary: 'Sign in as a new guest',
        body: z.object({ name: z.string().optional() }).nullish(),
        response: { 200: meSchema },
      },
    },
    async (request, reply) => {
      const { user, secret } = await joinAsGuest(app, deviceOf(request), request.body?.name);
      setSessionCookie(reply, secret);
      return { user, signUpsOpen: true };
    },
  );
}
