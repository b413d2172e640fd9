import formBody from '@fastify/formbody';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refusalError, type WordkeepError } from '../../core/refusal.ts';
import type { Api } from '../instance.ts';

/** Lets a parameter come in the query, a JSON body or a form body. Routes see them all as the query. */
export async function acceptParametersAnywhere(api: Api): Promise<void> {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  // Clients name a content type even when they send nothing, and some send JSON under another name.
  api.addContentTypeParser('*', { parseAs: 'string' }, (request, body, done) => {
    if (String(body).trim() === '') return done(null, undefined);
    parseJson(request, String(body), (error, value) => done(error && unreadableBody(), value));
  });
  api.addContentTypeParser('multipart/form-data', { parseAs: 'string' }, parseMultipart);
  await api.register(formBody);
  api.addHook('preValidation', gatherParameters);
}

/** The other kind of form, which `curl -F` and a script's `FormData` send. */
async function parseMultipart({ headers }: FastifyRequest, body: string): Promise<object> {
  const form = new Response(body, { headers: { 'content-type': String(headers['content-type']) } }).formData();
  return Object.fromEntries(await form.catch(() => Promise.reject(unreadableBody())));
}

async function gatherParameters(request: FastifyRequest): Promise<void> {
  const body = request.body ?? {};
  if (typeof body !== 'object' || Array.isArray(body)) throw unreadableBody();
  const given = [...Object.entries(request.query as object), ...Object.entries(body)];
  request.query = Object.fromEntries(given.filter(([, value]) => value !== null));
}

function unreadableBody(): WordkeepError {
  return refusalError('bad-request/classic-body');
}

const expecting = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'this parameter is required' : `must be ${what}`),
});

export const text = z.string(expecting('text, given once'));

export const wholeNumber = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value),
  z.int(expecting('a whole number')),
);

const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

export const trueOrFalse = z.preprocess(
  (value) => (typeof value === 'string' ? (BOOLEANS.get(value.trim().toLowerCase()) ?? value) : value),
  z.boolean(expecting('true or false')),
);
