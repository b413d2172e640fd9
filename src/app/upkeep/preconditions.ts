import { refusalError } from '../../core/refusal.ts';
import { isInUse } from '../../store/inspect.ts';
import { claimFolder } from '../../store/sole-server.ts';
import { type StoreLocation, withExistingStore } from '../../store/store-location.ts';
import type { App } from '../app.ts';

// What a command makes sure of before it touches the data.

/** Otherwise a mistyped location would be made, and the command would succeed on data that no server uses. */
export function requireData(location: StoreLocation): Promise<void> {
  return withExistingStore(location, async () => {});
}

/** A running server would go on answering from what it remembers of the data that a restore replaces. */
export async function requireNoServer(location: StoreLocation): Promise<void> {
  if (await isInUse(location)) throw refusalError('data-in-use/restore');
}

/** SQLite takes one server, and PostgreSQL any number. Returns the function that releases the claim. */
export function claimServer({ store, dataFolder }: App): () => void {
  return store.dialect === 'sqlite' ? claimFolder(dataFolder) : () => {};
}
