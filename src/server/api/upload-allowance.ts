import { finished } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refund, spendWithin } from '../../app/rate-limit.ts';
import type { RateLimit } from '../../contract/operation.ts';
import { refusalError } from '../../core/refusal.ts';
import { DAY_MS } from '../../core/time.ts';
import type { Api } from '../instance.ts';
import { addressOf, userOf } from './caller.ts';

const KB = 1024;
/** JSON is parsed on the request thread, so a route that takes more than this takes only a file's bytes. */
const MAX_JSON_BYTES = 1024 * KB;

// In kB. Anyone can be many guests, so their address is counted too, with room for a class.
const BY_USER: RateLimit = { name: 'upload-volume', max: 2 * KB ** 2, windowMs: DAY_MS };
const BY_ADDRESS: RateLimit = {
  name: 'upload-volume-by-address',
  max: 10 * KB ** 2,
  windowMs: DAY_MS,
};

/** Counts the bodies of all routes that take large ones against what their sender may send in a day. */
export function countUploads(api: Api): void {
  api.addHook('preParsing', countStatedLength).addHook('preValidation', countChunked);
}

async function countStatedLength(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (!isUpload(request)) return;
  const { headers, routeOptions, raw, server } = request;
  const stated = Number(headers['content-length'] ?? 0);
  // One that is over the route's limit is refused for that reason.
  if (stated > routeOptions.bodyLimit) return;
  const atMost = headers['transfer-encoding'] ? routeOptions.bodyLimit : stated;
  if (atMost > MAX_JSON_BYTES && !headers['content-type']?.startsWith('application/octet-stream')) {
    throw refusalError('bad-request/large-json');
  }
  const allowances = allowancesOf(request);
  await count(request, stated);
  // A file that never arrived whole uses up nothing.
  const refundUnsent = async (): Promise<void> => {
    if (raw.complete) return;
    for (const [limit, who] of allowances) await refund(server.app, limit, who, Math.ceil(stated / KB));
  };
  finished(reply.raw, () => refundUnsent().catch((err) => request.log.warn({ err }, 'an upload was not refunded')));
}

/** A body that states no length is counted once it is here. */
async function countChunked(request: FastifyRequest): Promise<void> {
  const { body = '', headers } = request;
  if (!isUpload(request) || !headers['transfer-encoding']) return;
  await count(request, Buffer.byteLength(body instanceof Uint8Array ? body : JSON.stringify(body)));
}

function isUpload({ caller, routeOptions, server }: FastifyRequest): boolean {
  return caller !== undefined && routeOptions.bodyLimit > (server.initialConfig.bodyLimit ?? 0);
}

function allowancesOf(request: FastifyRequest): [RateLimit, string][] {
  const user = userOf(request);
  if (user.isOwner) return [];
  return [
    [BY_USER, user.id],
    [BY_ADDRESS, addressOf(request)],
  ];
}

async function count(request: FastifyRequest, bytes: number): Promise<void> {
  const [{ app }, allowances] = [request.server, allowancesOf(request)];
  if (bytes === 0 || allowances.length === 0) return;
  await app.store.write(async (tx) => {
    for (const [limit, who] of allowances) await spendWithin(app, tx, limit, who, Math.ceil(bytes / KB));
  });
}
