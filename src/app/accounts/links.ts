import type { User } from '../../contract/accounts.ts';
import type { Reply } from '../../contract/contract.ts';
import { refusalError } from '../../core/refusal.ts';
import { deleteCredentials, type Holder, holderOf } from '../../store/accounts/credentials.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import { hashSecret, issueCredential } from './credentials.ts';
import { toUser } from './user.ts';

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

export async function makeSignInLink(app: App, user: User): Promise<Reply<'makeSignInLink'>> {
  return { secret: await issueLink(app, user.id) };
}

export async function useLink(app: App, tx: Transaction, secret: string, kind: LinkKind): Promise<User> {
  // While this waits for its user, the link may be used or revoked.
  await tx.lock(`user:${(await holderOfLink(app, tx.db, secret, kind)).id}`);
  const holder = await holderOfLink(app, tx.db, secret, kind);
  await deleteCredentials(tx.db, [holder.credential_id]);
  return toUser(holder);
}

export async function holderOfLink(app: App, db: Db, secret: string, kind: LinkKind): Promise<Holder> {
  const holder = await holderOf(db, hashSecret(secret), app.now());
  if (holder?.credential_kind === kind) return holder;
  throw refusalError('link-not-found/sign-in');
}
