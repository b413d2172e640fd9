import { WordkeepError } from '../../core/refusal.ts';
import { accountRows, updateUser, userByNameKey } from '../../store/accounts/users.ts';
import type { App } from '../app.ts';
import { spend } from '../rate-limit.ts';
import { addGuest, admitNewPlayer, type Device, type SignedIn, startSession } from './guests.ts';
import { checkName, claimName, nameKey } from './names.ts';
import { hashPassword, lockProven, PASSWORD_CHECKS, provePassword } from './passwords.ts';
import { lockUser, toUser, type User } from './user.ts';

interface NameAndPassword {
  readonly name: string;
  readonly password: string;
}

/** Makes an account. A guest who does so stays the same player, and so keeps everything. */
export async function signUp(app: App, device: Device, chosen: NameAndPassword, guest?: User): Promise<SignedIn> {
  const name = checkName(chosen.name);
  if (!guest) await admitNewPlayer(app, device);
  await spend(app, PASSWORD_CHECKS, device.address);
  const passwordHash = await hashPassword(chosen.password);
  return app.store.write(async (tx) => {
    const { id } = guest ?? (await addGuest(app, tx));
    if ((await lockUser(tx, id)).kind !== 'guest') {
      throw new WordkeepError('account-conflict', 'You have an account already. Sign out to make another.');
    }
    const key = await claimName(tx, name, id);
    const row = await updateUser(tx.db, id, { kind: 'account', name, name_key: key, password_hash: passwordHash });
    return startSession(app, tx, toUser(row), device);
  });
}

export async function signIn(app: App, device: Device, given: NameAndPassword): Promise<SignedIn> {
  const key = nameKey(given.name);
  const attempt = { key, password: given.password, address: device.address };
  const proven = await provePassword(app, await userByNameKey(app.store.db, key), attempt);
  return app.store.write(async (tx) => {
    const user = toUser(await lockProven(tx, proven));
    return startSession(app, tx, user, device);
  });
}

export function rename(app: App, user: User, newName: string): Promise<User> {
  return app.store.write(async (tx) => {
    const name = checkName(newName);
    const { kind } = await lockUser(tx, user.id);
    // A guest reserves no name, but may not pass for an account either.
    const key = await claimName(tx, name, user.id);
    return toUser(await updateUser(tx.db, user.id, kind === 'guest' ? { name } : { name, name_key: key }));
  });
}

export async function listAccounts(app: App): Promise<(User & { lastSeenAt: number })[]> {
  return (await accountRows(app.store.db)).map((row) => ({ ...toUser(row), lastSeenAt: row.last_seen_at }));
}
