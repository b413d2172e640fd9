import { WordkeepError } from '../../core/refusal.ts';
import { deleteCredentials, type Holder, holderOf } from '../../store/accounts/credentials.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import { hashSecret, issueCredential } from './credentials.ts';
import { type Device, type SignedIn, startSession } from './guests.ts';
import { hashPassword, replacePassword } from './passwords.ts';
import { toUser, type User } from './user.ts';

type LinkKind = 'link' | 'reset';

const LABELS: Record<LinkKind, string> = { link: 'Sign-in link', reset: 'Password reset link' };

/**
 * Makes the secret of a link that works once: `/link#SECRET` signs in, and `/reset-password#SECRET` sets a password.
 * After the `#`, the secret reaches no server's log and no link preview.
 */
export function issueLink(app: App, userId: string, kind: LinkKind = 'link'): Promise<string> {
  return app.store.write((tx) => issueLinkWithin(app, tx, userId, kind));
}

export function issueLinkWithin(app: App, tx: Transaction, userId: string, kind: LinkKind): Promise<string> {
  return issueCredential(app, tx, { userId, kind, label: LABELS[kind] });
}

/** Whom a link would sign in. Asking does not use it up. */
export async function linkHolder(app: App, secret: string): Promise<User> {
  return toUser(await findLink(app, app.store.db, secret, 'link'));
}

export function signInByLink(app: App, device: Device, secret: string): Promise<SignedIn> {
  return app.store.write(async (tx) => {
    const user = await useLink(app, tx, secret, 'link');
    return startSession(app, tx, user, device);
  });
}

export async function resetPasswordByLink(
  app: App,
  device: Device,
  secret: string,
  password: string,
): Promise<SignedIn> {
  await findLink(app, app.store.db, secret, 'reset');
  const passwordHash = await hashPassword(password);
  return app.store.write(async (tx) => {
    const user = await useLink(app, tx, secret, 'reset');
    await replacePassword(app, tx, user.id, passwordHash);
    return startSession(app, tx, user, device);
  });
}

async function useLink(app: App, tx: Transaction, secret: string, kind: LinkKind): Promise<User> {
  // While this waits for its user, the link may be used or revoked.
  await tx.lock(`user:${(await findLink(app, tx.db, secret, kind)).id}`);
  const holder = await findLink(app, tx.db, secret, kind);
  await deleteCredentials(tx.db, [holder.credential_id]);
  return toUser(holder);
}

async function findLink(app: App, db: Db, secret: string, kind: LinkKind): Promise<Holder> {
  const holder = await holderOf(db, hashSecret(secret), app.now());
  if (holder?.credential_kind === kind) return holder;
  throw new WordkeepError('link-not-found', 'This link has been used or has expired. Ask for a new one.');
}
