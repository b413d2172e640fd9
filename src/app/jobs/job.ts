import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';

/** Somebody is waiting for `urgent` work, such as a bot's turn. It never queues behind `background` work. */
export type Lane = 'urgent' | 'background';

/** Work that is owed. It runs at least once, and again after a failure or a crash, so a repeat must change nothing. */
export interface Job<Payload> {
  /** Stored with each job, so it never changes. */
  readonly name: string;
  readonly lane: Lane;
  run(app: App, payload: Payload): Promise<void>;
}

export interface JobOptions {
  /** An owner's jobs of one lane run one at a time, in turn with those of others. By default it is the job's name. */
  readonly owner?: string;
  /** Holds the job back until this time. */
  readonly runAt?: number;
}

export interface JobQueue {
  /** Stores the job in the transaction that causes it. */
  enqueue<Payload>(tx: Transaction, job: Job<Payload>, payload: Payload, options?: JobOptions): Promise<void>;
  /** Starts running the jobs of the app's areas. */
  start(app: App): Promise<void>;
  stop(): Promise<void>;
}
