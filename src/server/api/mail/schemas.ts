import { z } from 'zod';

export const mailStatusSchema = z.object({
  enabled: z.boolean().describe('Whether this server sends mail'),
  mailbox: z.object({ address: z.string(), confirmed: z.boolean(), reminders: z.boolean() }).nullable(),
});

export const confirmedSchema = z.object({ address: z.string() });

export type MailStatus = z.infer<typeof mailStatusSchema>;
export type Confirmed = z.infer<typeof confirmedSchema>;
