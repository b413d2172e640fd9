import { Readable } from 'node:stream';
import { z } from 'zod';
import { rename } from '../../../app/accounts/accounts.ts';
import { issueToken, listCredentials, revokeCredential } from '../../../app/accounts/credentials.ts';
import { issueLink } from '../../../app/accounts/links.ts';
import { changePassword, confirmPassword } from '../../../app/accounts/passwords.ts';
import { deleteAccount, exportAccount } from '../../../app/accounts/user-data.ts';
import { jsonText } from '../../../core/json-text.ts';
import type { Api } from '../api.ts';
import { addressOf, callerOf, clearSessionCookie, userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { describeMe } from './me.ts';
import { credentialsSchema, meSchema, secretSchema, tokenLabelSchema } from './schemas.ts';

const tags = ['Your account'];
const done = { 200: doneSchema };

export function ownAccountRoutes(api: Api): void {
  const { app } = api;

  api.get(
    '/me',
    { config: { public: true }, schema: { tags, summary: 'See who is calling', response: { 200: meSchema } } },
    (request) => describeMe(api, request.caller?.user),
  );

  api.patch(
    '/me',
    {
      schema: { tags, summary: 'Change your name', body: z.object({ name: z.string() }), response: { 200: meSchema } },
    },
    async (request) => describeMe(api, await rename(app, userOf(request), request.body.name)),
  );

  const passwords = z.object({ current: z.string(), password: z.string() });
  api.put(
    '/me/password',
    { schema: { tags, summary: 'Change your password, and sign out elsewhere', body: passwords, response: done } },
    async (request) => {
      await changePassword(app, callerOf(request), { ...request.body, address: addressOf(request) });
      return {};
    },
  );

  api.post(
    '/me/links',
    { schema: { tags, summary: 'Make a link that signs you in on another device', response: { 200: secretSchema } } },
    async (request) => ({ secret: await issueLink(app, userOf(request).id) }),
  );

  const label = z.object({ label: tokenLabelSchema });
  api.post(
    '/me/tokens',
    { schema: { tags, summary: 'Make a token for a program', body: label, response: { 200: secretSchema } } },
    async (request) => ({ secret: await issueToken(app, userOf(request).id, request.body.label) }),
  );

  api.get(
    '/me/credentials',
    { schema: { tags, summary: 'List your sign-ins, tokens and unused links', response: { 200: credentialsSchema } } },
    async (request) => {
      const { user, credentialId } = callerOf(request);
      const credentials = await listCredentials(app, user.id);
      return { credentials: credentials.map((one) => ({ ...one, isCurrent: one.id === credentialId })) };
    },
  );

  api.delete(
    '/me/credentials/:id',
    { schema: { tags, summary: 'Revoke one of them', params: z.object({ id: z.string() }), response: done } },
    async (request) => {
      await revokeCredential(app, userOf(request).id, request.params.id);
      return {};
    },
  );

  api.get(
    '/me/export',
    { schema: { tags, summary: 'Download all that is stored about you' } },
    async (request, reply) => {
      const data = await exportAccount(app, userOf(request));
      return reply
        .header('content-disposition', 'attachment; filename="wordkeep-account.json"')
        .type('application/json; charset=utf-8')
        .send(Readable.from(jsonText(data), { objectMode: false }));
    },
  );

  const confirmation = z.object({ password: z.string().describe('A guest has none.').optional() }).nullish();
  api.delete(
    '/me',
    { schema: { tags, summary: 'Delete your account and its data', body: confirmation, response: done } },
    async (request, reply) => {
      const user = userOf(request);
      if (!user.isGuest) await confirmPassword(app, user.id, request.body?.password ?? '', addressOf(request));
      await deleteAccount(app, user);
      clearSessionCookie(reply);
      return {};
    },
  );
}
