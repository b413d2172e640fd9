import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  cancelNewAddress,
  confirmAddress,
  describeMailbox,
  removeAddress,
  requestPasswordReset,
  setAddress,
  setReminders,
} from '../../../app/mail/mailbox.ts';
import { canSendMail } from '../../../app/mail/mailer.ts';
import { secretSchema } from '../accounts/schemas.ts';
import type { Api } from '../api.ts';
import { deviceOf, userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { confirmedSchema, type MailStatus, mailStatusSchema } from './schemas.ts';

const tags = ['Mail'];
const response = { 200: mailStatusSchema };
const open = { public: true };

export async function mailRoutes(api: Api): Promise<void> {
  const { app } = api;
  const statusFor = async ({ caller }: FastifyRequest): Promise<MailStatus> => ({
    enabled: canSendMail(app),
    mailbox: caller ? await describeMailbox(app, caller.user.id) : null,
  });

  api.get(
    '/mail',
    { config: open, schema: { tags, summary: 'See whether the server sends mail, and your address', response } },
    statusFor,
  );

  const address = z.object({ address: z.string(), password: z.string() });
  api.put(
    '/mail/address',
    { schema: { tags, summary: 'Set your address, and be sent a link that confirms it', body: address, response } },
    async (request) => {
      await setAddress(app, userOf(request), deviceOf(request), request.body);
      return statusFor(request);
    },
  );

  api.delete('/mail/address', { schema: { tags, summary: 'Remove your address', response } }, async (request) => {
    await removeAddress(app, userOf(request));
    return statusFor(request);
  });

  api.delete(
    '/mail/new-address',
    { schema: { tags, summary: 'Call off a change of address, and keep the confirmed one', response } },
    async (request) => {
      await cancelNewAddress(app, userOf(request));
      return statusFor(request);
    },
  );

  const wanted = z.object({ wanted: z.boolean() });
  api.put(
    '/mail/reminders',
    { schema: { tags, summary: 'Turn the "your turn" reminder on or off', body: wanted, response } },
    async (request) => {
      await setReminders(app, userOf(request), request.body.wanted);
      return statusFor(request);
    },
  );

  api.post(
    '/mail/confirm',
    {
      config: open,
      schema: { tags, summary: 'Confirm an address', body: secretSchema, response: { 200: confirmedSchema } },
    },
    async (request) => ({ address: await confirmAddress(app, request.body.secret) }),
  );

  const account = z.object({ account: z.string().min(1).max(300).describe('Its name, or its confirmed address') });
  api.post(
    '/mail/password-reset',
    {
      config: open,
      schema: { tags, summary: 'Ask for a password reset link', body: account, response: { 200: doneSchema } },
    },
    async (request) => {
      await requestPasswordReset(app, deviceOf(request), request.body.account);
      return {};
    },
  );
}
