import type { Insertable, Selectable, Updateable } from 'kysely';
import { deleteExpiredCounts } from '../rate-limits.ts';
import type { Db } from '../store.ts';
import type { AccountTables } from '../tables/accounts.ts';

export type UserRow = Selectable<AccountTables['users']>;

export function insertUser(db: Db, user: Insertable<AccountTables['users']>): Promise<UserRow> {
  return db.insertInto('users').values(user).returningAll().executeTakeFirstOrThrow();
}

export function updateUser(db: Db, id: string, changes: Updateable<AccountTables['users']>): Promise<UserRow> {
  return db.updateTable('users').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

/**
 * For a user who is about to be deleted. On PostgreSQL, changing a unique column waits for the transactions that are
 * adding rows which refer to the user, and holds back any more, so none is committed only to go with the user.
 */
export async function closeUserRow(db: Db, id: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ name_key: `\n${id}` })
    .where('id', '=', id)
    .execute();
}

/** Frees the user's name and lets nobody find them, while their data is being cleared away. */
export async function markUserDeleted(db: Db, id: string, now: number): Promise<void> {
  const nobody = { name: 'Former player', is_owner: 0, password_hash: null, email: null, deleted_at: now } as const;
  await db.updateTable('users').set(nobody).where('id', '=', id).execute();
}

export async function deleteUserRow(db: Db, id: string): Promise<void> {
  await db.deleteFrom('users').where('id', '=', id).execute();
}

export function userById(db: Db, id: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('id', '=', id).where('deleted_at', 'is', null).executeTakeFirst();
}

export function userByNameKey(db: Db, nameKey: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('name_key', '=', nameKey).executeTakeFirst();
}

export function ownerRow(db: Db): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('is_owner', '=', 1).executeTakeFirst();
}

export function accountRows(db: Db): Promise<UserRow[]> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('kind', '=', 'account')
    .where('deleted_at', 'is', null)
    .orderBy('name_key')
    .execute();
}

export async function deleteExpired(db: Db, now: number): Promise<void> {
  await db.deleteFrom('credentials').where('expires_at', '<=', now).execute();
  await deleteExpiredCounts(db, now);
}

/** The ids of guests last seen before `since`, the owner aside. */
export async function idleGuests(db: Db, since: number): Promise<string[]> {
  const guests = db.selectFrom('users').select('id').where('kind', '=', 'guest').where('is_owner', '=', 0);
  return (await guests.where('last_seen_at', '<', since).execute()).map(({ id }) => id);
}
