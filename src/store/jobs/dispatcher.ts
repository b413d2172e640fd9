import type { JobLine, JobRow } from './jobs.ts';

export interface DispatchOptions {
  /** How many jobs of each lane this server runs at once. */
  readonly lanes: Readonly<Record<string, number>>;
  now(): number;
  /** Deletes or postpones the job's row. If it throws, the job is handed out again shortly. */
  run(job: JobRow): Promise<void>;
  onTrouble(error: unknown): void;
}

/** Hands each due row of `jobs` to one runner at a time. The lines of a lane take turns, a job each. */
export interface Dispatcher {
  /** Announces that a job which is due has been committed to this line. */
  offer(line: JobLine): void;
  /** Looks for due jobs now. It also does so by itself, every `POLL_MS`. */
  wake(): void;
  /** Waits for the jobs that are running. */
  stop(): Promise<void>;
}

export const POLL_MS = 1000;
