import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { signIn, signUp } from '../../../app/accounts/accounts.ts';
import { revokeCredential } from '../../../app/accounts/credentials.ts';
import { type Device, joinAsGuest, type SignedIn } from '../../../app/accounts/guests.ts';
import { linkHolder, resetPasswordByLink, signInByLink } from '../../../app/accounts/links.ts';
import type { Api } from '../api.ts';
import { clearSessionCookie, deviceOf, setSessionCookie } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { describeMe } from './me.ts';
import { linkHolderSchema, type Me, meSchema, secretSchema } from './schemas.ts';

const config = { public: true };
const tags = ['Signing in'];
const response = { 200: meSchema };

const nameAndPassword = z.object({ name: z.string(), password: z.string() });
const keepGuestData = z.boolean().describe("Whether the calling guest's games and cards move to the account.");

export function signInRoutes(api: Api): void {
  const { app } = api;

  async function welcome(reply: FastifyReply, { user, secret }: SignedIn): Promise<Me> {
    setSessionCookie(reply, secret);
    return describeMe(api, user);
  }

  const guestBody = z.object({ name: z.string().optional() }).nullish();
  api.post(
    '/guests',
    { config, schema: { tags, summary: 'Sign in as a new guest', body: guestBody, response } },
    async (request, reply) => welcome(reply, await joinAsGuest(app, deviceOf(request), request.body?.name)),
  );

  api.post(
    '/accounts',
    { config, schema: { tags, summary: 'Take a name and a password', body: nameAndPassword, response } },
    async (request, reply) => {
      const signedIn = await signUp(app, deviceOf(request), request.body, request.caller?.user);
      await endSession(request);
      return welcome(reply, signedIn);
    },
  );

  const signInBody = nameAndPassword.extend({ keepGuestData: keepGuestData.default(true) });
  api.post(
    '/sessions',
    { config, schema: { tags, summary: 'Sign in with a password', body: signInBody, response } },
    async (request, reply) => welcome(reply, await signIn(app, deviceWithGuest(request), request.body)),
  );

  api.post(
    '/links/holder',
    {
      config,
      schema: { tags, summary: 'See whom a link signs in', body: secretSchema, response: { 200: linkHolderSchema } },
    },
    async (request) => ({ user: await linkHolder(app, request.body.secret) }),
  );

  // Anyone can send a guest a link, so here nothing moves unless the guest says so.
  const linkBody = secretSchema.extend({ keepGuestData: keepGuestData.default(false) });
  api.post(
    '/links/use',
    { config, schema: { tags, summary: 'Sign in with a one-time link', body: linkBody, response } },
    async (request, reply) => welcome(reply, await signInByLink(app, deviceWithGuest(request), request.body.secret)),
  );

  const resetBody = secretSchema.extend({ password: z.string(), keepGuestData: keepGuestData.default(true) });
  api.post(
    '/links/reset-password',
    { config, schema: { tags, summary: 'Set a password with a one-time link', body: resetBody, response } },
    async (request, reply) =>
      welcome(
        reply,
        await resetPasswordByLink(app, deviceWithGuest(request), request.body.secret, request.body.password),
      ),
  );

  api.delete(
    '/sessions/current',
    { config, schema: { tags, summary: 'Sign out', response: { 200: doneSchema } } },
    async (request, reply) => {
      await endSession(request);
      clearSessionCookie(reply);
      return {};
    },
  );
}

function deviceWithGuest(request: FastifyRequest<{ Body: { keepGuestData: boolean } }>): Device {
  return { ...deviceOf(request), guest: request.body.keepGuestData ? request.caller?.user : undefined };
}

async function endSession({ caller, server }: FastifyRequest): Promise<void> {
  if (caller) await revokeCredential(server.app, caller.user.id, caller.credentialId);
}
