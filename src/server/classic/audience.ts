import type { FastifyRequest } from 'fastify';
import { spend } from '../../app/rate-limit.ts';
import type { RateLimit } from '../../contract/operation.ts';
import { refusalError } from '../../core/refusal.ts';
import { MINUTE_MS } from '../../core/time.ts';
import { addressOf } from '../api/caller.ts';

const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i;
const FORWARDING_HEADER = /^(?:forwarded|via|x-forwarded-.+|.+-(?:real|client|connecting)-ip)$/;

/** By address. A class of 30 behind one can each make a call every second. */
const CALLS: RateLimit = { name: 'classic-calls', max: 1800, windowMs: MINUTE_MS };

/** The classic API has no sign-in, so other machines are served only if the owner has asked for that. */
export async function checkAudience(request: FastifyRequest): Promise<void> {
  if (request.server.hosting.classicApi || isFromThisMachine(request)) return;
  throw refusalError('classic-api-forbidden');
}

export async function limitOtherMachines(request: FastifyRequest): Promise<void> {
  if (!isFromThisMachine(request)) await spend(request.server.app, CALLS, addressOf(request));
}

/** The caller's address would not do: behind a proxy on this machine, the whole world calls from loopback. */
function isFromThisMachine({ server: { hosting }, headers }: FastifyRequest): boolean {
  return (
    LOOPBACK.test(hosting.host) &&
    !hosting.publicUrl &&
    LOOPBACK.test((headers.host ?? '').replace(/:\d+$/, '')) &&
    !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))
  );
}
