import type { Db, Transaction } from '../store/store.ts';
import type { App } from './app.ts';
import type { Job } from './jobs/job.ts';

/** What one part of the product, such as games or study, contributes to the work that spans all parts. */
export interface Area {
  jobs?: readonly Job<never>[];
  /** Hands all that a guest has to the account they signed in to. The guest is deleted afterwards. */
  mergeUser?(app: App, tx: Transaction, guestId: string, accountId: string): Promise<void>;
  /** In the commit that deletes an account, ends what others could still reach, such as games and links. */
  closeUser?(app: App, tx: Transaction, userId: string): Promise<void>;
  /** Then deletes one short commit's worth of what can grow large, and says whether it found any. */
  clearSomeOf?(app: App, tx: Transaction, userId: string): Promise<boolean>;
  /** Runs before a user's row is deleted, for what `on delete cascade` cannot settle. */
  deleteUser?(app: App, tx: Transaction, userId: string): Promise<void>;
  /** The user's own data, as JSON values by name. A list that can grow long is an async iterable. */
  exportUser?(app: App, userId: string): Promise<Record<string, unknown>>;
  /** Whether the user has anything here that they would miss. An idle guest with nothing is removed. */
  holdsDataOf?(db: Db, userId: string): Promise<boolean>;
}
