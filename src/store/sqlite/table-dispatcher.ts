import { type Dispatcher, type DispatchOptions, POLL_MS } from '../jobs/dispatcher.ts';
import { dueJobs, type JobRow } from '../jobs/jobs.ts';
import type { Db, Transaction } from '../store.ts';

/** For a single server, which needs only to remember what it is running. */
export class TableDispatcher implements Dispatcher {
  readonly #db: Db;
  readonly #options: DispatchOptions;
  readonly #running: Map<string, Map<string, Promise<void>>>;
  readonly #timer = setInterval(() => this.wake(), POLL_MS).unref();
  #stopped = false;

  constructor(db: Db, options: DispatchOptions) {
    this.#db = db;
    this.#options = options;
    this.#running = new Map(Object.keys(options.lanes).map((lane) => [lane, new Map()]));
    this.wake();
  }

  async offer(tx: Transaction, { lane }: JobRow): Promise<void> {
    tx.afterCommit(() => this.#wakeLane(lane));
  }

  wake(): void {
    for (const lane of this.#running.keys()) this.#wakeLane(lane);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await Promise.all([...this.#running.values()].flatMap((lane) => [...lane.values()]));
  }

  #wakeLane(lane: string): void {
    this.#fill(lane).catch(this.#options.onTrouble);
  }

  async #fill(lane: string): Promise<void> {
    const { lanes, now, run, onTrouble } = this.#options;
    const [running, atOnce = 0] = [this.#running.get(lane), lanes[lane]];
    const hasRoom = (): boolean => !this.#stopped && (running?.size ?? atOnce) < atOnce;
    if (!running || !hasRoom()) return;
    for (const job of await dueJobs(this.#db, lane, now(), atOnce)) {
      if (running.has(job.id) || !hasRoom()) continue;
      const finished = run(job).finally(() => running.delete(job.id));
      // After trouble the lane waits for the next poll, or a full disk would make it spin.
      running.set(
        job.id,
        finished.then(() => this.#wakeLane(lane), onTrouble),
      );
    }
  }
}
