import type { User } from '../../contract/accounts.ts';
import type { Input } from '../../contract/contract.ts';
import type { Download, RateLimit } from '../../contract/operation.ts';
import { jsonText } from '../../core/json-text.ts';
import { HOUR_MS } from '../../core/time.ts';
import { closeUserRow, deleteUserRow, markUserDeleted, updateUser, userById } from '../../store/accounts/users.ts';
import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import type { Call } from '../call.ts';
import { steppedJob } from '../jobs.ts';
import { spendOnReading } from '../rate-limit.ts';
import { describeCredentials, revokeAll } from './credentials.ts';
import { confirmPassword } from './passwords.ts';
import { toUser } from './user.ts';

/** An export reads every game and card that a user has. */
const EXPORTS: RateLimit = { name: 'account-exports', max: 20, windowMs: HOUR_MS };

/** Hands all that a guest has to `user`, the ownership of the server included. Returns `user` as they then are. */
export async function mergeGuest(app: App, tx: Transaction, guest: User | undefined, user: User): Promise<User> {
  if (!guest || guest.id === user.id) return user;
  await tx.lock(`user:${guest.id}`);
  const row = await userById(tx.db, guest.id);
  if (row?.kind !== 'guest') return user;
  await closeUserRow(tx.db, guest.id);
  for (const area of app.areas) await area.mergeUser?.(app, tx, guest.id, user.id);
  await revokeAll(app, tx, guest.id);
  await deleteUserRow(tx.db, guest.id);
  return row.is_owner ? toUser(await updateUser(tx.db, user.id, { is_owner: 1 })) : user;
}

export async function deleteUser(app: App, tx: Transaction, userId: string): Promise<void> {
  await tx.lock(`user:${userId}`);
  await closeUserRow(tx.db, userId);
  for (const area of app.areas) await area.deleteUser?.(app, tx, userId);
  await revokeAll(app, tx, userId);
  await deleteUserRow(tx.db, userId);
}

export async function deleteAccount(app: App, user: User, input: Input<'deleteAccount'>, call: Call): Promise<void> {
  if (!user.isGuest) await confirmPassword(app, user.id, input.password ?? '', call.address);
  await closeAccount(app, user);
  call.setSession(null);
}

/**
 * The account is gone for everyone at the first commit, and a small one is cleared away before this returns. The job
 * does the rest of a large one. Says whether it has any to do.
 */
export async function closeAccount(app: App, { id: userId }: User): Promise<boolean> {
  await app.store.write(async (tx) => {
    await tx.lock(`user:${userId}`);
    await closeUserRow(tx.db, userId);
    await markUserDeleted(tx.db, userId, app.now());
    for (const area of app.areas) await area.closeUser?.(app, tx, userId);
    await revokeAll(app, tx, userId);
    await app.jobs.enqueue(tx, purgeUserJob, { userId });
  });
  return purgeUserJob.advance(app, { userId });
}

export const purgeUserJob = steppedJob<{ userId: string }>('purge-user', async (app, tx, { userId }) => {
  await tx.lock(`user:${userId}`);
  for (const area of app.areas) if (await area.clearSomeOf?.(app, tx, userId)) return true;
  await deleteUser(app, tx, userId);
  return false;
});

/** All that is stored about a user, but for their secrets. Its long lists are read only as `jsonText` asks for them. */
export async function exportAccount(app: App, user: User): Promise<Download> {
  await spendOnReading(app, EXPORTS, user.id);
  const data = {
    exportedAt: new Date(app.now()).toISOString(),
    user,
    signIns: await describeCredentials(app, user.id),
  };
  for (const area of app.areas) Object.assign(data, await area.exportUser?.(app, user.id));
  return { mediaType: 'application/json; charset=utf-8', fileName: 'wordkeep-account.json', content: jsonText(data) };
}
