import type { User } from '../../contract/accounts.ts';
import { refusalError } from '../../core/refusal.ts';
import { accountRows, ownerRow, updateUser, userByNameKey } from '../../store/accounts/users.ts';
import type { App } from '../app.ts';
import { addGuest } from './guests.ts';
import { nameKey } from './names.ts';
import { toUser } from './user.ts';

/** The player who hosts the table, made on first need. They start as a guest and may take a name like anyone. */
export async function owner(app: App): Promise<User> {
  const found = await ownerRow(app.store.db);
  if (found) return toUser(found);
  return app.store.write(async (tx) => {
    await tx.lock('owner');
    const row = await ownerRow(tx.db);
    return toUser(row ?? (await updateUser(tx.db, (await addGuest(app, tx, 'Owner')).id, { is_owner: 1 })));
  });
}

export async function accountNamed(app: App, name: string): Promise<User> {
  const row = await userByNameKey(app.store.db, nameKey(name));
  if (row?.kind === 'account') return toUser(row);
  throw refusalError('user-not-found/account', { name });
}

export async function listAccounts(app: App): Promise<(User & { lastSeenAt: number })[]> {
  return (await accountRows(app.store.db)).map((row) => ({ ...toUser(row), lastSeenAt: row.last_seen_at }));
}
