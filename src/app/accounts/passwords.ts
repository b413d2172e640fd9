import { hash, verify } from '@node-rs/argon2';
import type { User } from '../../contract/accounts.ts';
import type { Input } from '../../contract/contract.ts';
import type { RateLimit } from '../../contract/operation.ts';
import { refusalError } from '../../core/refusal.ts';
import { HOUR_MS, MINUTE_MS } from '../../core/time.ts';
import { newId } from '../../node/secure-random.ts';
import { type UserRow, updateUser, userById } from '../../store/accounts/users.ts';
import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import type { Call } from '../call.ts';
import { refund, spend } from '../rate-limit.ts';
import { hashSecret, revokeAll } from './credentials.ts';
import { lockUser } from './user.ts';

const MIN_LENGTH = 8;
const MAX_LENGTH = 200;

// Only wrong passwords count. The tightest limit is for one name from one address, so that a guesser elsewhere
// does not shut its owner out, and a class behind one address does not shut itself out.
const BY_NAME_AND_ADDRESS: RateLimit = { name: 'wrong-passwords', max: 10, windowMs: 15 * MINUTE_MS };
const BY_ADDRESS: RateLimit = { name: 'wrong-passwords-by-address', max: 300, windowMs: 15 * MINUTE_MS };
const BY_NAME: RateLimit = { name: 'wrong-passwords-by-name', max: 100, windowMs: HOUR_MS };
/** Right passwords cost the server as much as wrong ones. */
export const PASSWORD_CHECKS: RateLimit = { name: 'password-checks', max: 3000, windowMs: 15 * MINUTE_MS };

/** Argon2id, with the library's defaults: 19 MiB and two passes. */
export async function hashPassword(password: string): Promise<string> {
  const { length } = [...password];
  if (length < MIN_LENGTH || length > MAX_LENGTH) {
    throw refusalError('bad-password', { min: MIN_LENGTH, max: MAX_LENGTH });
  }
  return hash(password.normalize('NFKC'));
}

interface Attempt {
  /** The name's key, whether or not anyone has that name. */
  readonly key: string;
  readonly password: string;
  readonly address: string;
}

/** Gives the account back if the password is its own. An unknown name takes as long, and gets the same refusal. */
export async function provePassword(app: App, row: UserRow | undefined, attempt: Attempt): Promise<UserRow> {
  // People type passwords into the name box, so the name is not stored as it came.
  const name = hashSecret(attempt.key);
  const limits = [
    [BY_ADDRESS, attempt.address],
    [BY_NAME_AND_ADDRESS, `${name}:${attempt.address}`],
    [BY_NAME, name],
  ] as const;
  for (const [limit, who] of limits) await spend(app, limit, who);
  await spend(app, PASSWORD_CHECKS, attempt.address);
  const password = attempt.password.normalize('NFKC');
  const isRight = row?.password_hash
    ? await verify(row.password_hash, password)
    : await hash(password).then(() => false);
  if (!row || !isRight) throw refusalError('wrong-password');
  await Promise.all(limits.map(([limit, who]) => refund(app, limit, who)));
  return row;
}

/** A proof is made outside the transaction that relies on it, and is void if the password has changed in between. */
export async function lockProven(tx: Transaction, proven: UserRow): Promise<UserRow> {
  const row = await lockUser(tx, proven.id);
  if (row.password_hash !== proven.password_hash) throw refusalError('wrong-password');
  return row;
}

/** Asks a signed-in account for its password again, before a step that cannot be undone. */
export async function confirmPassword(app: App, userId: string, password: string, address: string): Promise<UserRow> {
  const row = await userById(app.store.db, userId);
  return provePassword(app, row, { key: row?.name_key ?? userId, password, address });
}

/** Signs the account out everywhere else. */
export async function changePassword(
  app: App,
  user: User,
  { current, password }: Input<'changePassword'>,
  { address, credentialId }: Call,
): Promise<void> {
  const proven = await confirmPassword(app, user.id, current, address);
  const passwordHash = await hashPassword(password);
  await app.store.write(async (tx) => {
    await lockProven(tx, proven);
    await replacePassword(app, tx, user.id, passwordHash, credentialId);
  });
}

/** Gives an account a random password, and returns it. */
export async function resetPassword(app: App, userId: string): Promise<string> {
  const password = newId()
    .slice(0, 16)
    .replace(/.{4}(?!$)/g, '$&-');
  const passwordHash = await hashPassword(password);
  await app.store.write((tx) => replacePassword(app, tx, userId, passwordHash));
  return password;
}

export async function replacePassword(
  app: App,
  tx: Transaction,
  userId: string,
  passwordHash: string,
  keptCredentialId?: string,
): Promise<void> {
  await lockUser(tx, userId);
  await updateUser(tx.db, userId, { password_hash: passwordHash });
  await revokeAll(app, tx, userId, keptCredentialId);
}
