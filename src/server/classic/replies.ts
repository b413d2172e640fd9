import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refusalFor, statusOf } from '../refusals.ts';

const REASON_BY_STATUS: Readonly<Record<number, string>> = {
  403: 'forbidden',
  404: 'notFound',
  409: 'conflict',
  429: 'rateLimitExceeded',
  500: 'backendError',
  503: 'backendError',
};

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

export function sendClassicRefusal(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { code, message } = refusalFor(error, request);
  const status = statusOf(code);
  const errors = [{ domain: 'global', reason: REASON_BY_STATUS[status] ?? 'badRequest', message }];
  return reply
    .code(status)
    .type('application/json')
    .send(JSON.stringify({ error: { code: status, message, errors } }));
}
