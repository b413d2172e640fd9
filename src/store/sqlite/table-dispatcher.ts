import { FairQueue } from '../../core/fair-queue.ts';
import { dueLines, nextJob } from '../jobs.ts';
import { type Db, type Dispatcher, type DispatchOptions, POLL_MS } from '../store.ts';
import type { JobLine } from '../tables/jobs.ts';

/** For a single server, which needs only to remember whose turn it is. */
export class TableDispatcher implements Dispatcher {
  readonly #db: Db;
  readonly #options: DispatchOptions;
  readonly #queues: Map<string, FairQueue>;
  /** The lines whose turn has yet to begin. */
  readonly #queued = new Set<string>();
  readonly #turns = new Set<Promise<void>>();
  readonly #timer = setInterval(() => this.wake(), POLL_MS).unref();
  #stopped = false;

  constructor(db: Db, options: DispatchOptions) {
    this.#db = db;
    this.#options = options;
    this.#queues = new Map(Object.entries(options.lanes).map(([lane, atOnce]) => [lane, new FairQueue(atOnce)]));
    this.wake();
  }

  offer(line: JobLine): void {
    const [queue, key] = [this.#queues.get(line.lane), `${line.lane}:${line.owner}`];
    if (!queue || this.#stopped || this.#queued.has(key)) return;
    this.#queued.add(key);
    const turn = queue
      .run(line, () => {
        this.#queued.delete(key);
        return this.#runNext(line);
      })
      .catch(this.#options.onTrouble)
      .finally(() => this.#turns.delete(turn));
    this.#turns.add(turn);
  }

  wake(): void {
    if (this.#stopped) return;
    dueLines(this.#db, this.#options.now()).then((lines) => {
      for (const line of lines) this.offer(line);
    }, this.#options.onTrouble);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await Promise.all(this.#turns);
  }

  /** After trouble the line waits for the next poll, or a full disk would make it spin. */
  async #runNext(line: JobLine): Promise<void> {
    if (this.#stopped) return;
    const job = await nextJob(this.#db, line, this.#options.now());
    if (!job) return;
    await this.#options.run(job);
    this.offer(line);
  }
}
