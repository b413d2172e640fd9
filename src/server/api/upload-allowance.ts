import type { FastifyRequest } from 'fastify';
import { type RateLimit, refund, spend } from '../../app/rate-limit.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { DAY_MS } from '../../core/time.ts';
import { addressOf } from './caller.ts';

const KB = 1024;
/** JSON is parsed on the request thread, so a route that takes more than this takes only a file's bytes. */
const MAX_JSON_BYTES = 1024 * KB;

// In kB. Anyone can be many guests, so their address is counted too, with room for a class.
const BY_USER: RateLimit = { what: 'uploads (the limit is 2 GB a day)', max: 2 * KB ** 2, windowMs: DAY_MS };
const BY_ADDRESS: RateLimit = {
  what: 'uploads from this address (the limit is 10 GB a day)',
  max: 10 * KB ** 2,
  windowMs: DAY_MS,
};

/** Before a body is read on any route that takes large ones, counts it against what its sender may store in a day. */
export async function checkUpload(request: FastifyRequest): Promise<void> {
  const { caller, headers, routeOptions, server } = request;
  if (!caller || routeOptions.bodyLimit <= (server.initialConfig.bodyLimit ?? 0)) return;
  // A body that does not state its length may be as long as the route allows.
  const bytes = Number(headers['content-length'] ?? (headers['transfer-encoding'] ? routeOptions.bodyLimit : 0));
  // One that is over the route's limit is refused for that reason.
  if (bytes > routeOptions.bodyLimit) return;
  if (bytes > MAX_JSON_BYTES && !headers['content-type']?.startsWith('application/octet-stream')) {
    throw new WordkeepError('bad-request', 'Send the file as the body, with the type application/octet-stream.');
  }
  if (caller.user.isOwner) return;
  const size = Math.ceil(bytes / KB);
  await spend(server.app, BY_USER, caller.user.id, size);
  await spend(server.app, BY_ADDRESS, addressOf(request), size).catch(async (error) => {
    await refund(server.app, BY_USER, caller.user.id, size);
    throw error;
  });
}
