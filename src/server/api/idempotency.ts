import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Claim, claimRequest } from '../../app/idempotency.ts';
import { refusalError } from '../../core/refusal.ts';
import type { Api } from '../instance.ts';
import { secretOf, userOf } from './caller.ts';

const MAX_KEY_LENGTH = 255;
/** Hashing all of a large file would hold up the request thread. Its size and its start tell it from another. */
const FILE_BYTES_COMPARED = 64 * 1024;

/** Makes a POST with an `Idempotency-Key` header act once: a repeat gets the reply that the first was given. */
export function honourIdempotencyKeys(api: Api): void {
  const claims = new WeakMap<FastifyRequest, Claim>();

  async function claimOrReplay(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const key = request.headers['idempotency-key'];
    const secret = secretOf(request);
    if (typeof key !== 'string' || !secret) return;
    if (key === '' || key.length > MAX_KEY_LENGTH) {
      throw refusalError('bad-request/idempotency-key', { max: MAX_KEY_LENGTH });
    }
    const claim = await claimRequest(api.app, { userId: userOf(request).id, secret, key, asked: askedBy(request) });
    if (typeof claim === 'string') return reply.type('application/json; charset=utf-8').send(claim);
    claims.set(request, claim);
  }

  async function settle(request: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
    const claim = claims.get(request);
    await (reply.statusCode < 400 ? claim?.answer(String(payload)) : claim?.release());
    return payload;
  }

  api.addHook('onRoute', (route) => {
    // The public routes sign a caller in, and their replies are cookies.
    if (route.method !== 'POST' || route.config?.public || route.config?.repeatable) return;
    route.preHandler = [route.preHandler ?? [], claimOrReplay].flat();
    route.onSend = [route.onSend ?? [], settle].flat();
  });
}

function askedBy({ url, body }: FastifyRequest): string {
  const content = Buffer.isBuffer(body) ? [body.length, body.toString('base64', 0, FILE_BYTES_COMPARED)] : body;
  return JSON.stringify([url, content]);
}
