import type { Transport } from '../../contract/client.ts';
import { ApiError } from './api-error.ts';

/** A POST that has not succeeded. */
interface Attempt {
  readonly path: string;
  /** The JSON text, or the file itself. */
  readonly content: string | Blob;
  /** The screen that it was sent from. Whoever has left it and asks the same again wants a second one. */
  readonly screen: string;
  readonly key: string;
  /** Set while the request is under way. */
  reply?: Promise<unknown>;
}

/**
 * Makes a POST act once, however often it is asked for before it succeeds. While it is under way a repeat shares
 * its reply, and after a failure a repeat carries the same `Idempotency-Key`. The other methods are safe to repeat.
 */
export function actingOnce(send: Transport): Transport {
  const attempts = new Set<Attempt>();

  return (request) => {
    const screen = location.pathname;
    for (const attempt of attempts) if (attempt.screen !== screen) attempts.delete(attempt);
    if (request.method !== 'POST') return send(request);

    const { path, body } = request;
    const content = body instanceof Blob ? body : JSON.stringify(body);
    const earlier = [...attempts].find((attempt) => attempt.path === path && attempt.content === content);
    const attempt = earlier ?? { path, content, screen, key: newKey() };
    attempts.add(attempt);
    attempt.reply ??= send({ ...request, idempotencyKey: attempt.key }).then(
      (reply) => {
        attempts.delete(attempt);
        return reply;
      },
      (error) => {
        attempt.reply = undefined;
        // The user has now been told that it may be done already, so asking again means it.
        if (error instanceof ApiError && error.code === 'stale-request') attempts.delete(attempt);
        throw error;
      },
    );
    return attempt.reply;
  };
}

/** Over plain HTTP there is no `crypto.randomUUID`. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
