import { EventEmitter } from 'node:events';
import type { Transaction } from '../store/store.ts';

/** News for a user's open pages: JSON under 4 kB. It may be lost, so a page must be able to catch up by asking. */
export interface LiveEvent {
  readonly type: string;
}

export class LiveEvents {
  readonly #listeners = new EventEmitter().setMaxListeners(0);

  /** Sends `event` to these users once the transaction commits. */
  async publish<Event extends LiveEvent>(tx: Transaction, userIds: readonly string[], event: Event): Promise<void> {
    tx.afterCommit(() => {
      for (const userId of new Set(userIds)) this.#listeners.emit(userId, event);
    });
  }

  /** Returns the function that ends the subscription. */
  subscribe(userId: string, listener: (event: LiveEvent) => void): () => void {
    this.#listeners.on(userId, listener);
    return () => this.#listeners.off(userId, listener);
  }
}
