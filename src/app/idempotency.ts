import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { refusalError } from '../core/refusal.ts';
import { DAY_MS } from '../core/time.ts';
import { deleteKey, deleteKeysUntil, type KeyRow, keyById, putKey, updateKey } from '../store/idempotency.ts';
import type { App } from './app.ts';

const KEPT_MS = DAY_MS;
const KEYS_A_USER = 100;
const HEARTBEAT_MS = 10_000;
/** A request whose server has been silent for this long was cut off. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface KeyedRequest {
  readonly userId: string;
  /** The caller's token or cookie. The database holds only its hash, so nothing stored can be read without it. */
  readonly secret: string;
  readonly key: string;
  /** What is asked, to tell a repeat from another request under the same key. */
  readonly asked: string;
}

/** The right to act on a request. Call one of the two. Neither fails, as the caller must get the outcome regardless. */
export interface Claim {
  /** Stores the reply, for every repeat to get. */
  answer(reply: string): Promise<void>;
  /** Frees the key after a refusal, which changed nothing. */
  release(): Promise<void>;
}

/** Gives the first request under a key a claim, and a repeat of it the first one's reply. */
export async function claimRequest(app: App, request: KeyedRequest): Promise<Claim | string> {
  const id = derive(request, 'id').toString('hex');
  const fingerprint = derive(request, 'fingerprint', request.asked).toString('hex');
  const cipherKey = derive(request, 'cipher');
  const now = app.now();
  const earlier = await app.store.write(async (tx) => {
    await tx.lock(`idempotency:${request.userId}`);
    const row = await keyById(tx.db, id);
    if (row && now - row.touched_at < KEPT_MS) return row;
    await putKey(tx.db, { id, user_id: request.userId, fingerprint, reply: null, touched_at: now }, KEYS_A_USER);
    return undefined;
  });
  return earlier ? decrypt(cipherKey, replyIn(earlier, fingerprint, now)) : hold(app, id, cipherKey);
}

export function forgetOldRequests(app: App): Promise<void> {
  return app.store.write((tx) => deleteKeysUntil(tx.db, app.now() - KEPT_MS));
}

function replyIn(earlier: KeyRow, fingerprint: string, now: number): string {
  if (earlier.fingerprint !== fingerprint) throw refusalError('idempotency-key-taken');
  if (earlier.reply !== null) return earlier.reply;
  if (now - earlier.touched_at < SILENCE_MS) throw refusalError('in-progress-conflict');
  // The action and its reply are two commits, and the server may have stopped before either.
  throw refusalError('stale-request');
}

function hold(app: App, id: string, cipherKey: Buffer): Claim {
  const warn = (error: unknown): void => app.log.warn({ err: error }, 'idempotency key not updated');
  const touch = (changes?: Partial<KeyRow>): Promise<void> =>
    app.store.write((tx) => updateKey(tx.db, id, { ...changes, touched_at: app.now() })).catch(warn);
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  return {
    answer(reply) {
      clearInterval(heartbeat);
      return touch({ reply: encrypt(cipherKey, reply) });
    },
    release() {
      clearInterval(heartbeat);
      return app.store.write((tx) => deleteKey(tx.db, id)).catch(warn);
    },
  };
}

function derive({ secret, key }: KeyedRequest, ...purpose: string[]): Buffer {
  return createHmac('sha256', secret)
    .update(JSON.stringify([key, ...purpose]))
    .digest();
}

/** A reply can hold a new token or a sign-in link. */
function encrypt(key: Buffer, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

function decrypt(key: Buffer, stored: string): string {
  const bytes = Buffer.from(stored, 'base64');
  const cipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES)).setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
}
