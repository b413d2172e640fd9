import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type RateLimit, spend, spendOnReading } from '../../../app/rate-limit.ts';
import { exportDeck } from '../../../app/study/transfer/export-deck.ts';
import { type ImportRequest, importDeck } from '../../../app/study/transfer/import-deck.ts';
import { EXPORT_FORMATS } from '../../../cards/export-formats.ts';
import { WordkeepError } from '../../../core/refusal.ts';
import { LIMITS } from '../../../deck-files/limits.ts';
import { TableError } from '../../../deck-files/reading.ts';
import type { Api } from '../api.ts';
import { hangUpOf, userOf } from '../caller.ts';
import { TransferMemory } from '../transfer-memory.ts';
import { exportQuery, type ImportQuery, importPreview, importQuery, importReport } from './schemas.ts';

const TRANSFERS: RateLimit = { what: 'imports, previews and exports', max: 200, windowMs: 600_000 };
const CARDS_LISTED = 20;
const tags = ['Import and export'];

export async function deckTransferRoutes(api: Api): Promise<void> {
  const { app } = api;
  api.addHook('onRequest', (request) =>
    (request.method === 'POST' ? spend : spendOnReading)(app, TRANSFERS, userOf(request).id),
  );
  const memory = new TransferMemory();
  const upload = { bodyLimit: LIMITS.fileBytes, onRequest: requireBytes, preParsing: memory.receive };
  const schema = { tags, querystring: importQuery, description: 'Send the file as `application/octet-stream`.' };

  api.post(
    '/imports/preview',
    {
      ...upload,
      schema: { ...schema, summary: 'See what importing a deck file would do', response: { 200: importPreview } },
    },
    async (request, reply) => {
      const preview = { ...toRequest(request.query, request.body), dryRun: true };
      try {
        const report = await importDeck(app, userOf(request), preview, { hangUp: hangUpOf(reply) });
        return { report, layout: report.layout };
      } catch (error) {
        if (error instanceof TableError) return { problem: error.message, layout: error.layout };
        throw error;
      }
    },
  );

  api.post(
    '/imports',
    {
      ...upload,
      schema: { ...schema, summary: 'Import a deck file, all or nothing', response: { 200: importReport } },
    },
    (request, reply) =>
      importDeck(app, userOf(request), toRequest(request.query, request.body), { hangUp: hangUpOf(reply) }),
  );

  api.get(
    '/decks/:deckId/export',
    {
      schema: {
        tags,
        summary: 'Download a deck as a file',
        params: z.object({ deckId: z.string().max(64) }),
        querystring: exportQuery,
      },
    },
    async (request, reply) => {
      const { format } = request.query;
      const { name, bytes } = await exportDeck(app, userOf(request), request.params.deckId, format, hangUpOf(reply));
      memory.send(reply, bytes.byteLength);
      return reply
        .type(EXPORT_FORMATS[format].mediaType)
        .header('content-disposition', attachment(name + EXPORT_FORMATS[format].extension))
        .send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    },
  );
}

/** Any other type would be parsed on the request thread, at a size meant for files. */
async function requireBytes(request: FastifyRequest): Promise<void> {
  if (request.headers['content-type'] === 'application/octet-stream') return;
  throw new WordkeepError('bad-request', 'Send the file as the body, with the type application/octet-stream.');
}

function toRequest(
  { deckId, name, fileName, namesake, header, quotes, ...columns }: ImportQuery,
  body: unknown,
): ImportRequest {
  const isOn = (flag?: string): boolean | undefined => (flag === undefined ? undefined : flag === 'true');
  const table = { ...columns, header: isOn(header), quotes: isOn(quotes) };
  const bytes = body instanceof Uint8Array ? body : new Uint8Array();
  return { bytes, table, deckId, name, fileName, namesake, cardsListed: CARDS_LISTED };
}

function attachment(fileName: string): string {
  const safe = fileName.replace(/[^\p{L}\p{M}\p{N} ._-]+/gu, '_');
  return `attachment; filename="${safe.replace(/[^ -~]/g, '_')}"; filename*=UTF-8''${encodeURIComponent(safe)}`;
}
