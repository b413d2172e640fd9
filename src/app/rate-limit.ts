import { WordkeepError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import { countUse, uncountUse } from '../store/accounts/rate-limits.ts';
import type { App } from './app.ts';

export interface RateLimit {
  /** What is counted, in the plural: it completes "Too many …". */
  readonly what: string;
  readonly max: number;
  readonly windowMs: number;
}

/** Counts one use by `who`, and refuses past the limit. The count is in the database, so all servers share it. */
export async function spend(app: App, limit: RateLimit, who: string): Promise<void> {
  const now = app.now();
  const { used, resets_at } = await app.store.write((tx) => countUse(tx.db, bucket(limit, who), now, limit.windowMs));
  if (used <= limit.max) return;
  const seconds = Math.ceil((resets_at - now) / 1000);
  const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
  throw new WordkeepError('too-many-requests', `Too many ${limit.what}. Try again in ${wait}.`);
}

/** Takes back a use that turned out not to count, such as a sign-in that succeeded. */
export function refund(app: App, limit: RateLimit, who: string): Promise<void> {
  return app.store.write((tx) => uncountUse(tx.db, bucket(limit, who)));
}

function bucket(limit: RateLimit, who: string): string {
  return `${limit.what}:${who}`;
}
