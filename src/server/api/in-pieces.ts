import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { jsonText } from '../../core/json-text.ts';

/** A value as its reader gets it, with each lazy list an array. */
type Whole<Value> =
  Value extends AsyncIterable<infer Item>
    ? Item[]
    : Value extends object
      ? { [Key in keyof Value]: Whole<Value[Key]> }
      : Value;

/**
 * A JSON reply that is written a piece at a time, since one long string would hold up other requests. It is checked
 * against the route's schema by its type only.
 */
export function inPieces<Value>(reply: FastifyReply, value: Value): Whole<Value> {
  reply.type('application/json; charset=utf-8');
  return Readable.from(jsonText(value), { objectMode: false }) as Whole<Value>;
}
