import { isIP } from 'node:net';
import { hostname as machineName } from 'node:os';
import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { WordkeepError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import type { ServerOptions } from './instance.ts';

const MAX_NESTING = 16;
/** A schema reports each wrong value, which for a long list takes far more time than reading it. */
const MAX_VALUES = 20_000;

/** Names that nobody can register on the internet, so that no other site can point one at this server. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|localdomain|lan|home|home\.arpa|internal|test)$/;

/** Stops DNS rebinding, where another site's name is pointed at this server to make the two one origin. */
export async function checkHost({ headers, server }: FastifyRequest): Promise<void> {
  const name = (headers.host ?? '').toLowerCase().replace(/\.?(:\d+)?$/, '');
  if (isKnownHost(name, server.hosting)) return;
  throw new WordkeepError(
    'host-forbidden',
    `This server does not answer to the name "${name}". Its owner can start it with --public-url or --allow-host.`,
  );
}

function isKnownHost(name: string, { publicUrl, host, allowedHosts = [] }: ServerOptions): boolean {
  if (PRIVATE_NAME.test(name) || isIP(name.replace(/^\[|\]$/g, ''))) return true;
  return [publicUrl?.hostname, host, machineName(), ...allowedHosts].some((known) => known?.toLowerCase() === name);
}

/** Stops another site's page from calling an API through a visitor's browser. Programs send neither header. */
export async function checkOrigin({ headers, host, server }: FastifyRequest): Promise<void> {
  const { origin, 'sec-fetch-site': site = 'none' } = headers;
  const isOurs = origin
    ? origin === server.hosting.publicUrl?.origin || origin.replace(/^https?:\/\//, '') === host.toLowerCase()
    : site === 'none' || site === 'same-origin';
  if (!isOurs) throw new WordkeepError('origin-forbidden', 'A page from another site cannot use this API.');
}

/** Refuses, on every route alike, what one of the databases could not store or what has no end. */
export async function checkInput({ params, query, body }: FastifyRequest): Promise<void> {
  const tally = { values: 0 };
  for (const part of [params, query, body]) checkValue(part, 0, tally);
}

function checkValue(value: unknown, depth: number, tally: { values: number }): void {
  if (++tally.values > MAX_VALUES) {
    throw new WordkeepError('request-too-large', `A request may hold ${counted(MAX_VALUES, 'value')}.`);
  }
  if (typeof value === 'string' && /[\0\p{Cs}]/u.test(value)) {
    throw new WordkeepError('bad-request', 'Text cannot hold a NUL character or half of a surrogate pair.');
  }
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || value instanceof Readable) return;
  if (depth > MAX_NESTING) throw new WordkeepError('bad-request', `A request may nest ${MAX_NESTING} levels deep.`);
  for (const inner of Object.values(value)) checkValue(inner, depth + 1, tally);
}
