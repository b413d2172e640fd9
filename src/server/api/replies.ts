import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Download } from '../../contract/operation.ts';
import { jsonText } from '../../core/json-text.ts';
import { takingTurns } from '../../node/take-turns.ts';
import type { TransferMemory } from './transfer-memory.ts';

/** Only types that hold no script are stored. Should a browser take one for a page all the same, it can do nothing. */
const MEDIA_HEADERS = {
  'content-security-policy': "default-src 'none'; sandbox",
  'cache-control': 'private, max-age=86400',
  vary: 'cookie, authorization',
  'accept-ranges': 'bytes',
};

/** Writes the lists of a JSON reply an item at a time, since one long string would hold up other requests. */
export function sendLong(reply: FastifyReply, value: object): FastifyReply {
  const lazy = (part: unknown): unknown => (Array.isArray(part) ? takingTurns(part) : part);
  const fields = (): object => Object.fromEntries(Object.entries(value).map(([name, part]) => [name, lazy(part)]));
  const text = jsonText(Array.isArray(value) ? lazy(value) : fields());
  return reply.type('application/json; charset=utf-8').send(Readable.from(text, { objectMode: false }));
}

export function sendDownload(reply: FastifyReply, download: Download, memory: TransferMemory): FastifyReply {
  const { mediaType, fileName, etag, content } = download;
  if (etag) {
    reply.headers({ etag: `"${etag}"`, 'cache-control': 'public, no-cache' });
    if (reply.request.headers['if-none-match']?.includes(`"${etag}"`)) return reply.code(304).send();
    return reply.type(mediaType).send(content);
  }
  if (content instanceof Uint8Array && fileName) memory.send(reply, content.byteLength);
  reply.type(mediaType).headers(fileName ? { 'content-disposition': attachment(fileName) } : MEDIA_HEADERS);
  if (!(content instanceof Uint8Array)) return reply.send(Readable.from(content, { objectMode: false }));
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const range = fileName ? undefined : byteRange(reply.request.headers.range, bytes.length);
  if (!range) return reply.send(bytes);
  reply.code(206).header('content-range', `bytes ${range.first}-${range.last}/${bytes.length}`);
  return reply.send(bytes.subarray(range.first, range.last + 1));
}

function attachment(fileName: string): string {
  const safe = fileName.replace(/[^\p{L}\p{M}\p{N} ._-]+/gu, '_');
  const ascii = safe.replace(/[^ -~]/g, '_');
  return `attachment; filename="${ascii}"${ascii === safe ? '' : `; filename*=UTF-8''${encodeURIComponent(safe)}`}`;
}

/** Safari plays no sound from a server that ignores ranges. Any but one plain range gets the whole file. */
function byteRange(header: string | undefined, size: number): { first: number; last: number } | undefined {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(header ?? '') ?? [];
  const first = Number(from);
  const last = Math.min(to ? Number(to) : size, size - 1);
  return first <= last ? { first, last } : undefined;
}
