import { byteSize } from '../../core/byte-size.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { type StorageUse, storageUseOf, type UseRow } from '../../store/storage/storage-use.ts';
import type { Transaction } from '../../store/store.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';

export interface Storage {
  readonly bytes: number;
  /** Null where there is none. */
  readonly limit: number | null;
  readonly parts: StorageUse;
}

export function describeStorage(app: App, { is_owner, decks, uploads, games }: UseRow): Storage {
  // The disk is the owner's own.
  const limit = is_owner ? null : (app.storageLimit ?? null);
  return { bytes: decks + uploads + games, limit, parts: { decks, uploads, games } };
}

export async function viewStorage(app: App, user: Pick<User, 'id'>, db = app.store.db): Promise<Storage> {
  return describeStorage(app, await storageUseOf(db, user.id));
}

/**
 * Wraps a write by which a player chooses to store more. It is refused, and so undone, if it leaves them with more than
 * before and more than their limit. Playing and studying do not pass through here, so a full store stops neither.
 */
export async function withinStorage<Value>(
  app: App,
  tx: Transaction,
  user: Pick<User, 'id'>,
  write: () => Promise<Value>,
): Promise<Value> {
  const { limit, bytes: before } = await viewStorage(app, user, tx.db);
  if (limit === null) return write();
  const value = await write();
  const { bytes } = await viewStorage(app, user, tx.db);
  if (bytes <= Math.max(limit, before)) return value;
  throw new WordkeepError(
    'storage-limit',
    `There is no room for that: a player can store ${byteSize(limit)} on this server. Delete a deck or an uploaded game first, or ask the owner for more room.`,
  );
}
