import { createHash, randomBytes } from 'node:crypto';
import type { User } from '../../contract/accounts.ts';
import type { Input, Reply } from '../../contract/contract.ts';
import { refusalError } from '../../core/refusal.ts';
import { DAY_MS, HOUR_MS } from '../../core/time.ts';
import { newId } from '../../node/secure-random.ts';
import {
  type CredentialRow,
  credentialsOf,
  deleteCredentials,
  holderOf,
  insertCredential,
  updateCredential,
} from '../../store/accounts/credentials.ts';
import { deleteExpired, updateUser } from '../../store/accounts/users.ts';
import type { Transaction } from '../../store/store.ts';
import type { CredentialKind } from '../../store/tables/accounts.ts';
import type { App } from '../app.ts';
import type { Call } from '../call.ts';
import { toUser } from './user.ts';

/** Counted from the last use. A guest has no other way back in, so a sign-in lasts through a long break. */
export const LIFETIME_MS: Record<CredentialKind, number> = {
  session: 180 * DAY_MS,
  token: 365 * DAY_MS,
  link: DAY_MS,
  reset: HOUR_MS,
};
const RENEW_AFTER_MS = HOUR_MS;
/** Of each kind. Past it, the one unused for longest makes room. */
const MAX_CREDENTIALS = 50;
/** One that has been used counts as this much fresher, so that no run of unused ones can push it out. */
const CREDIT_FOR_USE_MS = 30 * DAY_MS;

export interface Caller {
  readonly user: User;
  readonly credentialId: string;
  /** Whether this use moved the expiry, so that a cookie can follow. */
  readonly renewed: boolean;
}

type Credential = Omit<Reply<'listCredentials'>['credentials'][number], 'isCurrent'>;

/** Tells a user's open connections that one of them may have lost its right to listen. */
export const CREDENTIALS_CHANGED = 'credentials-changed';

/** A secret has 256 random bits, so a fast hash hides it as well as a slow one would. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Returns the new credential's secret, which is not stored and cannot be shown again. */
export async function issueCredential(
  app: App,
  tx: Transaction,
  { userId, kind, label }: { userId: string; kind: CredentialKind; label: string },
): Promise<string> {
  const now = app.now();
  const others = (await credentialsOf(tx.db, userId, now)).filter((other) => other.kind === kind);
  await revoke(app, tx, others.sort((a, b) => freshness(b) - freshness(a)).slice(MAX_CREDENTIALS - 1));
  const secret = randomBytes(32).toString('base64url');
  await insertCredential(tx.db, {
    id: newId(),
    secret_hash: hashSecret(secret),
    user_id: userId,
    kind,
    label,
    created_at: now,
    last_used_at: now,
    expires_at: now + LIFETIME_MS[kind],
  });
  return secret;
}

function freshness(credential: CredentialRow): number {
  return credential.last_used_at + (hasBeenUsed(credential) ? CREDIT_FOR_USE_MS : 0);
}

function hasBeenUsed({ created_at, last_used_at }: Pick<CredentialRow, 'created_at' | 'last_used_at'>): boolean {
  return last_used_at > created_at;
}

/** Who holds this sign-in or token, if it is still good. Use renews it. */
export async function authenticate(app: App, secret: string): Promise<Caller | undefined> {
  const now = app.now();
  const holder = await holderOf(app.store.db, hashSecret(secret), now);
  if (holder?.credential_kind !== 'session' && holder?.credential_kind !== 'token') return undefined;
  const caller = { user: toUser(holder), credentialId: holder.credential_id, renewed: false };
  if (hasBeenUsed(holder) && now - holder.last_used_at < RENEW_AFTER_MS) return caller;
  try {
    await app.store.write(async ({ db }) => {
      const expiry = now + LIFETIME_MS[holder.credential_kind];
      const usedAt = Math.max(now, holder.created_at + 1);
      await updateCredential(db, holder.credential_id, { last_used_at: usedAt, expires_at: expiry });
      await updateUser(db, holder.id, { last_seen_at: now });
    });
    return { ...caller, renewed: true };
  } catch (error) {
    // Reading should go on while the disk is full.
    app.log.warn({ err: error }, 'sign-in not renewed');
    return caller;
  }
}

export async function makeToken(app: App, user: User, { label }: Input<'makeToken'>): Promise<Reply<'makeToken'>> {
  return { secret: await app.store.write((tx) => issueCredential(app, tx, { userId: user.id, kind: 'token', label })) };
}

export async function listCredentials(
  app: App,
  user: User,
  _input: unknown,
  call: Call,
): Promise<Reply<'listCredentials'>> {
  const credentials = await describeCredentials(app, user.id);
  return { credentials: credentials.map((one) => ({ ...one, isCurrent: one.id === call.credentialId })) };
}

export async function describeCredentials(app: App, userId: string): Promise<Credential[]> {
  return (await credentialsOf(app.store.db, userId, app.now())).map((row) => ({
    id: row.id,
    kind: row.kind,
    label: row.label,
    lastUsedAt: row.last_used_at,
    expiresAt: row.expires_at,
  }));
}

export function revokeCredential(app: App, user: User, { id }: Input<'revokeCredential'>): Promise<void> {
  return app.store.write(async (tx) => {
    const credential = (await credentialsOf(tx.db, user.id, app.now())).find((own) => own.id === id);
    if (!credential) throw refusalError('credential-not-found');
    await revoke(app, tx, [credential]);
  });
}

/** Ends every sign-in, token and link of a user, but for the one named. */
export async function revokeAll(app: App, tx: Transaction, userId: string, exceptId?: string): Promise<void> {
  const others = (await credentialsOf(tx.db, userId, app.now())).filter(({ id }) => id !== exceptId);
  await revoke(app, tx, others);
}

/** For when the address that they went to is no longer the account's. */
export async function revokeResetLinks(app: App, tx: Transaction, userId: string): Promise<void> {
  const links = (await credentialsOf(tx.db, userId, app.now())).filter(({ kind }) => kind === 'reset');
  await revoke(app, tx, links);
}

export function forgetExpired(app: App): Promise<void> {
  return app.store.write((tx) => deleteExpired(tx.db, app.now()));
}

async function revoke(app: App, tx: Transaction, credentials: readonly CredentialRow[]): Promise<void> {
  if (credentials.length === 0) return;
  await deleteCredentials(
    tx.db,
    credentials.map(({ id }) => id),
  );
  const holders = credentials.map(({ user_id }) => user_id);
  await app.events.publish(tx, holders, { type: CREDENTIALS_CHANGED });
}
