import type { FastifyReply, FastifyRequest } from 'fastify';
import { WordkeepError } from '../../../core/refusal.ts';
import { LIMITS } from '../../../deck-files/limits.ts';

/**
 * A hook that keeps the files being received or read within one largest file's worth of memory. Small ones always
 * get through, so that one large upload does not stop a class from pasting lists.
 */
export function limitUploads(): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const ALWAYS_ADMITTED = 2 ** 20;
  let held = 0;
  return async (request, reply) => {
    const size = Number(request.headers['content-length'] ?? LIMITS.fileBytes);
    // One that is over the limit is refused for that reason.
    if (size <= ALWAYS_ADMITTED || size > LIMITS.fileBytes) return;
    if (held + size > LIMITS.fileBytes) {
      throw new WordkeepError('too-many-imports', 'Other large files are being imported. Try again in a minute.');
    }
    held += size;
    reply.raw.once('close', () => {
      held -= size;
    });
  };
}
