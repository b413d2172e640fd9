import type { Storage } from '../../contract/storage.ts';
import { refusalError } from '../../core/refusal.ts';
import { storageUseOf, type UseRow } from '../../store/storage/storage-use.ts';
import type { Transaction } from '../../store/store.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';

export function describeStorage(app: App, { is_owner, decks, uploads, games }: UseRow): Storage {
  // The disk is the owner's own.
  const limit = is_owner ? null : (app.storageLimit ?? null);
  return { bytes: decks + uploads + games, limit, parts: { decks, uploads, games } };
}

export async function showStorage(app: App, user: User): Promise<Storage> {
  return describeStorage(app, await storageUseOf(app.store.db, user.id));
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
  const { limit, bytes: before } = describeStorage(app, await storageUseOf(tx.db, user.id));
  if (limit === null) return write();
  const value = await write();
  const { bytes } = describeStorage(app, await storageUseOf(tx.db, user.id));
  if (bytes <= Math.max(limit, before)) return value;
  throw refusalError('storage-limit', { maxBytes: limit });
}
