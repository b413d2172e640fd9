import type { RateLimit } from '../contract/operation.ts';
import { refusalError, WordkeepError } from '../core/refusal.ts';
import { countUse, uncountUse } from '../store/rate-limits.ts';
import type { Transaction } from '../store/store.ts';
import type { App } from './app.ts';

/** Counts uses by `who`, or refuses them past the limit. The count is in the database, so all servers share it. */
export function spend(app: App, limit: RateLimit, who: string, uses = 1): Promise<void> {
  return app.store.write((tx) => spendWithin(app, tx, limit, who, uses));
}

/** The same as part of an action, so that only what is done counts. */
export async function spendWithin(app: App, tx: Transaction, limit: RateLimit, who: string, uses = 1): Promise<void> {
  const now = app.now();
  const { used, resets_at } = await countUse(tx.db, bucket(limit, who), now, limit.windowMs, uses);
  if (used <= limit.max) return;
  // This also rolls the count back, so what is refused uses up nothing.
  throw refusalError('too-many-requests', { limit: limit.name, waitMs: resets_at - now });
}

/** The same for a download, which must go on while nothing can be written: that is when people want their data. */
export async function spendOnReading(app: App, limit: RateLimit, who: string): Promise<void> {
  try {
    await spend(app, limit, who);
  } catch (error) {
    if (!(error instanceof WordkeepError && error.code === 'storage-unavailable')) throw error;
  }
}

/** Counts a use of something that nobody asked for, and so is skipped past its limit where another would be refused. */
export async function isWithinLimit(
  app: App,
  tx: Transaction,
  limit: Omit<RateLimit, 'name'>,
  key: string,
): Promise<boolean> {
  return (await countUse(tx.db, key, app.now(), limit.windowMs)).used <= limit.max;
}

/** Takes back uses that turned out not to count, such as a sign-in that succeeded. */
export function refund(app: App, limit: RateLimit, who: string, uses = 1): Promise<void> {
  return app.store.write((tx) => uncountUse(tx.db, bucket(limit, who), uses));
}

function bucket(limit: RateLimit, who: string): string {
  return `${limit.name}:${who}`;
}
