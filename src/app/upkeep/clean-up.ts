import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS } from '../../core/time.ts';
import { deleteExpired, idleGuests, userById } from '../../store/accounts/users.ts';
import type { Db } from '../../store/store.ts';
import { deleteUser } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { forgetOldRequests } from '../idempotency.ts';
import { sweep } from '../study/index.ts';

const IDLE_MS = 30 * DAY_MS;

/** Removes what has expired or is unused, and the guests who have been away for a month and would miss nothing. */
export async function cleanUp(app: App, signal?: AbortSignal): Promise<void> {
  await app.store.write((tx) => deleteExpired(tx.db, app.now()));
  await forgetOldRequests(app);
  await sweep(app);
  const since = app.now() - IDLE_MS;
  for (const id of await idleGuests(app.store.db, since)) {
    await nextTurn(undefined, { signal });
    if (!(await isRemovable(app, app.store.db, id, since))) continue;
    await app.store.write(async (tx) => {
      await tx.lock(`user:${id}`);
      // The guest may have come back since the first look.
      if (await isRemovable(app, tx.db, id, since)) await deleteUser(app, tx, id);
    });
  }
}

async function isRemovable(app: App, db: Db, id: string, since: number): Promise<boolean> {
  for (const area of app.areas) if (await area.holdsDataOf?.(db, id)) return false;
  const user = await userById(db, id);
  return user?.kind === 'guest' && user.last_seen_at < since;
}
