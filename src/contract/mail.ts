import { z } from 'zod';
import { secret } from './accounts.ts';
import { operations } from './operation.ts';

const mailbox = z.object({
  address: z.string(),
  confirmed: z.boolean(),
  reminders: z.boolean(),
  rejected: z.literal(true).optional().describe('The last email to the confirmed address was turned down'),
  pending: z
    .object({ address: z.string(), link: z.enum(['queued', 'delayed', 'sent', 'rejected', 'expired']) })
    .optional()
    .describe('The address that is waiting to be confirmed. A confirmed one stays in use until then.'),
});

const status = z.object({
  enabled: z.boolean().describe('Whether this server sends email'),
  mailbox: mailbox.nullable(),
});

export type MailStatus = z.infer<typeof status>;

export const mail = operations('Mail', {
  showEmailStatus: {
    route: 'GET /mail',
    summary: 'See whether the server sends email, and your address',
    public: true,
    reply: status,
  },
  setEmailAddress: {
    route: 'PUT /mail/address',
    summary: 'Set your address, and be sent a link that confirms it',
    body: z.object({ address: z.string(), password: z.string() }),
    reply: status,
  },
  removeEmailAddress: { route: 'DELETE /mail/address', summary: 'Remove your address', reply: status },
  cancelEmailChange: {
    route: 'DELETE /mail/new-address',
    summary: 'Call off a change of address, and keep the confirmed one',
    reply: status,
  },
  setReminders: {
    route: 'PUT /mail/reminders',
    summary: 'Turn the "your turn" reminder on or off',
    body: z.object({ wanted: z.boolean() }),
    reply: status,
  },
  confirmEmailAddress: {
    route: 'POST /mail/confirm',
    summary: 'Confirm an address',
    public: true,
    body: secret,
    reply: z.object({ address: z.string() }),
  },
  requestPasswordReset: {
    route: 'POST /mail/password-reset',
    summary: 'Ask for a password reset link',
    public: true,
    body: z.object({ account: z.string().min(1).max(300).describe('Its name, or its confirmed address') }),
  },
});
