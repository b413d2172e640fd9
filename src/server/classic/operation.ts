import { z } from 'zod';

const refusalSchema = z.object({
  error: z.object({
    code: z.int(),
    message: z.string(),
    errors: z.array(z.object({ domain: z.string(), reason: z.string(), message: z.string() })),
  }),
});

export const messageSchema = z.object({ message: z.string() });
export const stringsSchema = z.object({ strings: z.array(z.string()) });

/** The part of a route's schema that names it in the explorer, with its reply and its refusals. */
export function operation<Reply extends z.ZodType>(tag: string, operationId: string, summary: string, reply: Reply) {
  return { tags: [tag], operationId, summary, response: { 200: reply, '4xx': refusalSchema.describe('A refusal') } };
}
