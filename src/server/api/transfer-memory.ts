import { type Readable, Transform } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refusalError } from '../../core/refusal.ts';
import { LIMITS } from '../../deck-files/limits.ts';
import { userOf } from './caller.ts';

const MB = 2 ** 20;
/** A file of this size is never refused, so that large ones do not stop a class from pasting lists. */
const SMALL_BYTES = MB;
const MAX_BYTES_OF_PLAYER = LIMITS.fileBytes;
/** The difference is what one player always leaves for the others. */
const MAX_BYTES = MAX_BYTES_OF_PLAYER + 128 * MB;
const MAX_SILENCE_MS = 60_000;

/** Bounds the memory that files take on their way in or out. A byte counts once it is here, until the reply ends. */
export class TransferMemory {
  readonly #held = new Map<FastifyRequest, number>();

  /** A `preParsing` hook, which counts a body as it arrives. */
  readonly receive = async (request: FastifyRequest, reply: FastifyReply, body: Readable): Promise<Readable> => {
    const { bodyLimit } = request.routeOptions;
    const stated = Number(request.headers['content-length'] ?? 0);
    // One that is over the limit is refused for that reason.
    if (stated > bodyLimit) return body;
    this.#requireRoom(request, stated);
    let received = 0;
    const meter = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        silence.refresh();
        received += chunk.length;
        try {
          if (received <= bodyLimit) this.#hold(request, reply, received);
        } catch (error) {
          return done(error as Error);
        }
        done(null, chunk);
      },
    });
    const giveUp = (): unknown => meter.destroy(refusalError('upload-stalled', { seconds: MAX_SILENCE_MS / 1000 }));
    const silence = setTimeout(giveUp, MAX_SILENCE_MS).unref();
    body.once('close', () => clearTimeout(silence));
    // Once the parser has given up on a body, nothing else listens for its errors.
    return body.pipe(meter).on('error', () => {});
  };

  /** Counts a file that is about to be sent. A caller who stops reading it is cut off. */
  send(reply: FastifyReply, bytes: number): void {
    this.#hold(reply.request, reply, bytes);
    reply.raw.setTimeout(MAX_SILENCE_MS, () => reply.raw.destroy());
  }

  #hold(request: FastifyRequest, reply: FastifyReply, bytes: number): void {
    if (bytes <= SMALL_BYTES || reply.raw.destroyed) return;
    this.#requireRoom(request, bytes);
    if (!this.#held.has(request)) reply.raw.once('close', () => this.#held.delete(request));
    this.#held.set(request, bytes);
  }

  #requireRoom(request: FastifyRequest, bytes: number): void {
    const others = [...this.#held].filter(([other]) => other !== request);
    if (bytes <= SMALL_BYTES || others.length === 0) return;
    const total = (transfers: typeof others): number => transfers.reduce((sum, [, held]) => sum + held, bytes);
    const own = others.filter(([other]) => userOf(other).id === userOf(request).id);
    if (own.length > 0 && total(own) > MAX_BYTES_OF_PLAYER) throw refusalError('too-many-imports/own-files');
    if (total(others) > MAX_BYTES) throw refusalError('too-many-imports/other-files');
  }
}
