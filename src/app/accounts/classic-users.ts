import { refusalError } from '../../core/refusal.ts';
import { newId } from '../../node/secure-random.ts';
import { insertUser, type UserRow, userByNameKey } from '../../store/accounts/users.ts';
import type { Db } from '../../store/store.ts';
import type { App } from '../app.ts';
import { requireOpenSignUps } from './guests.ts';
import { checkName, claimName, nameKey } from './names.ts';

const MAX_EMAIL_LENGTH = 254;

/** Returns the name as it was stored. */
export async function createClassicUser(app: App, givenName: string, email?: string): Promise<string> {
  await requireOpenSignUps(app);
  const name = checkName(givenName);
  if (email && (email.length > MAX_EMAIL_LENGTH || !/^[^\s@]+@[^\s@]+$/.test(email))) {
    throw refusalError('bad-email/classic');
  }
  return app.store.write(async (tx) => {
    const now = app.now();
    const user = {
      id: newId(),
      kind: 'classic',
      name,
      email: email || null,
      created_at: now,
      last_seen_at: now,
    } as const;
    await insertUser(tx.db, { ...user, name_key: await claimName(tx, name) });
    return name;
  });
}

/** To the classic API, the web app's accounts do not exist. */
export async function classicUser(db: Db, name: string): Promise<Pick<UserRow, 'id' | 'name'>> {
  const row = await userByNameKey(db, nameKey(name));
  if (row?.kind === 'classic') return row;
  throw refusalError('user-not-found/classic');
}
