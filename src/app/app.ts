import type { Random } from '../core/random.ts';
import type { Store } from '../store/store.ts';
import type { Area } from './area.ts';
import type { JobQueue } from './jobs/job.ts';
import type { LiveEvents } from './live-events.ts';
import type { Workers } from './workers.ts';

export interface Log {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** All that an action needs from the world. Every function of this layer takes it first. */
export interface App {
  readonly store: Store;
  readonly dataFolder: string;
  /** Bytes that each player but the owner may store. The host's own commands have no limit. */
  readonly storageLimit: number | undefined;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Draws tiles and picks words. Ids and secrets never come from it. */
  readonly random: Random;
  readonly events: LiveEvents;
  readonly jobs: JobQueue;
  readonly workers: Workers;
  readonly areas: readonly Area[];
  readonly log: Log;
  close(): Promise<void>;
}

/** Gives each app its own value, such as a cache, made on first use. */
export function perApp<Value>(make: (app: App) => Value): (app: App) => Value {
  const values = new WeakMap<App, Value>();
  return (app) => {
    if (!values.has(app)) values.set(app, make(app));
    return values.get(app) as Value;
  };
}
