import { z } from 'zod';
import { addMedia, readMedia } from '../../../app/study/media.ts';
import type { Api } from '../api.ts';
import { userOf } from '../caller.ts';
import { deckParams, idSchema } from './schemas.ts';

const tags = ['Notes'];
const MAX_UPLOAD_BYTES = 10 * 2 ** 20;

/** Only types that hold no script are stored. Should a browser take one for a page all the same, it can do nothing. */
const MEDIA_HEADERS = {
  'content-security-policy': "default-src 'none'; sandbox",
  'cache-control': 'private, max-age=86400',
  vary: 'cookie, authorization',
  'accept-ranges': 'bytes',
};

export async function mediaRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.post(
    '/decks/:deckId/media',
    {
      bodyLimit: MAX_UPLOAD_BYTES,
      schema: {
        tags,
        summary: 'Add a picture, sound or video of up to 10 MB, sent as application/octet-stream',
        description: 'A Markdown field shows it with `![](name)`.',
        params: deckParams,
        response: { 200: z.object({ name: z.string(), mediaType: z.string() }) },
      },
    },
    (request) => {
      const bytes = request.body instanceof Uint8Array ? request.body : new Uint8Array();
      return addMedia(app, userOf(request), request.params.deckId, bytes);
    },
  );

  api.get(
    '/media/:hash',
    { schema: { tags, summary: 'A file of one of your decks', params: z.object({ hash: idSchema }) } },
    async (request, reply) => {
      const { media_type, bytes } = await readMedia(app, userOf(request), request.params.hash);
      const range = byteRange(request.headers.range, bytes.length);
      reply.headers(MEDIA_HEADERS).type(media_type);
      if (!range) return reply.send(bytes);
      reply.code(206).header('content-range', `bytes ${range.first}-${range.last}/${bytes.length}`);
      return reply.send(bytes.subarray(range.first, range.last + 1));
    },
  );
}

/** Safari plays no sound from a server that ignores ranges. Any but one plain range gets the whole file. */
function byteRange(header: string | undefined, size: number): { first: number; last: number } | undefined {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(header ?? '') ?? [];
  const first = Number(from);
  const last = Math.min(to ? Number(to) : size, size - 1);
  return first <= last ? { first, last } : undefined;
}
