import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refusalFor, statusOf } from '../refusals.ts';

const REASON_BY_STATUS: Readonly<Record<number, string>> = {
  403: 'forbidden',
  404: 'notFound',
  409: 'conflict',
  429: 'rateLimitExceeded',
  500: 'backendError',
  503: 'backendError',
};

export function sendClassicRefusal(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { code, message } = refusalFor(error, request);
  const status = statusOf(code);
  const errors = [{ domain: 'global', reason: REASON_BY_STATUS[status] ?? 'badRequest', message }];
  return reply
    .code(status)
    .type('application/json')
    .send(JSON.stringify({ error: { code: status, message, errors } }));
}
