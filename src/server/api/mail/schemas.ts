import { z } from 'zod';

const mailboxSchema = z.object({
  address: z.string(),
  confirmed: z.boolean(),
  reminders: z.boolean(),
  rejected: z.literal(true).optional().describe('The last letter to the confirmed address was turned down'),
  pending: z
    .object({ address: z.string(), link: z.enum(['queued', 'delayed', 'sent', 'rejected', 'expired']) })
    .optional()
    .describe('The address that is waiting to be confirmed. A confirmed one stays in use until then.'),
});

export const mailStatusSchema = z.object({
  enabled: z.boolean().describe('Whether this server sends mail'),
  mailbox: mailboxSchema.nullable(),
});

export const confirmedSchema = z.object({ address: z.string() });

export type MailStatus = z.infer<typeof mailStatusSchema>;
export type Confirmed = z.infer<typeof confirmedSchema>;
