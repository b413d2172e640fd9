import { EventEmitter } from 'node:events';
import type { LiveEvent } from '../contract/live-events.ts';
import { newId } from '../node/secure-random.ts';
import type { Broadcast, Transaction } from '../store/store.ts';

/** JSON under 4 kB. That a user's credentials changed is news for the server, and does not reach a page. */
type UserEvent = LiveEvent | { readonly type: 'credentials-changed' };

interface Message {
  readonly from: string;
  readonly to: readonly string[];
  readonly event: UserEvent;
}

type Warn = (error: unknown, message: string) => void;

/** With the event, this many ids fit in one message. */
const USERS_PER_MESSAGE = 100;

/** Carries events to the subscribers on this server, and on any other server of the same database. */
export class LiveEvents {
  readonly #id = newId();
  readonly #listeners = new EventEmitter().setMaxListeners(0);
  readonly #broadcast: Broadcast | undefined;
  readonly #warn: Warn;
  #listening: { close(): Promise<void> } | undefined;

  constructor(broadcast: Broadcast | undefined, warn: Warn) {
    this.#broadcast = broadcast;
    this.#warn = warn;
  }

  /** Sends `event` to these users once the transaction commits. */
  async publish(tx: Transaction, userIds: readonly string[], event: UserEvent): Promise<void> {
    const users = [...new Set(userIds)];
    tx.afterCommit(() => this.#deliver(users, event));
    for (let first = 0; this.#broadcast && first < users.length; first += USERS_PER_MESSAGE) {
      const message: Message = { from: this.#id, to: users.slice(first, first + USERS_PER_MESSAGE), event };
      await this.#broadcast.send(tx, JSON.stringify(message));
    }
  }

  /** Returns the function that ends the subscription. */
  subscribe(userId: string, listener: (event: UserEvent) => void): () => void {
    this.#listeners.on(userId, listener);
    return () => this.#listeners.off(userId, listener);
  }

  /** Starts hearing the other servers. After any gap, every subscriber is told to `resync`. */
  async start(): Promise<void> {
    this.#listening ??= await this.#broadcast?.listen({
      onMessage: (text) => this.#receive(text),
      onListening: () => this.#deliver(this.#listeners.eventNames().map(String), { type: 'resync' }),
      onLost: (error) => this.#warn(error, 'live events are waiting for the database'),
    });
  }

  async stop(): Promise<void> {
    await this.#listening?.close();
    this.#listening = undefined;
  }

  #receive(text: string): void {
    try {
      const { from, to, event }: Message = JSON.parse(text);
      if (from !== this.#id) this.#deliver(to, event);
    } catch (error) {
      this.#warn(error, 'live event not understood');
    }
  }

  #deliver(userIds: readonly string[], event: UserEvent): void {
    for (const userId of userIds) this.#listeners.emit(userId, event);
  }
}
