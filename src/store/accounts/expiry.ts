import type { Db } from '../store.ts';

export async function deleteExpired(db: Db, now: number): Promise<void> {
  await db.deleteFrom('credentials').where('expires_at', '<=', now).execute();
  await db.deleteFrom('rate_limits').where('resets_at', '<=', now).execute();
}

/** The ids of guests last seen before `since`, the owner aside. */
export async function idleGuests(db: Db, since: number): Promise<string[]> {
  const guests = db.selectFrom('users').select('id').where('kind', '=', 'guest').where('is_owner', '=', 0);
  return (await guests.where('last_seen_at', '<', since).execute()).map(({ id }) => id);
}
