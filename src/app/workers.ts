import { availableParallelism } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { type Asker, FairQueue } from '../core/fair-queue.ts';
import { type Refusal, WordkeepError } from '../core/refusal.ts';
import { packagePath } from '../node/package-path.ts';
import type { Lane } from './jobs/job.ts';

/** A function that a module exports, to be run off the request thread. Its input and output are cloned. */
export interface Task<Run extends (input: never) => unknown> {
  /** The module's path below `src`, without its ending. */
  readonly module: string;
  readonly name: string;
  readonly lane: Lane;
  /** Only carries the function's type. */
  readonly signature?: Run;
}

export type TaskOutcome = { value: unknown } | { refusal: Refusal };

/** An owner gets one thread at a time, so with two or more there is always one for somebody else. */
const THREADS: Record<Lane, number> = { urgent: Math.min(4, Math.max(2, availableParallelism() - 1)), background: 2 };
const IDLE_MS: Record<Lane, number> = { urgent: 600_000, background: 30_000 };
/** Threads yield the processor to requests, and background threads to urgent ones. */
const NICENESS: Record<Lane, number> = { urgent: 5, background: 15 };
/** Allowed 2 GB or more, V8 lets a heap grow to four times what is alive in it, and allowed less, to twice at most. */
const THRIFTY_HEAP_MB = Math.min(2000, getHeapStatistics().heap_size_limit / 2 ** 20);
const HEAP: Record<Lane, ResourceLimits> = {
  urgent: {},
  background: { maxOldGenerationSizeMb: THRIFTY_HEAP_MB, maxYoungGenerationSizeMb: 12 },
};

/** A pool of threads for each lane, started on first use. */
export class Workers {
  readonly #pools = new Map<Lane, Promise<Piscina>>();
  readonly #queues = { urgent: new FairQueue(THREADS.urgent), background: new FairQueue(THREADS.background) };
  #stopped = false;

  async run<Run extends (input: never) => unknown>(
    { module, name, lane }: Task<Run>,
    input: Parameters<Run>[0],
    asker: Asker,
  ): Promise<Awaited<ReturnType<Run>>> {
    this.#refuseIfStopped();
    const pool = await this.#pool(lane);
    const outcome: TaskOutcome = await this.#queues[lane]
      .run(asker, () => pool.run({ module, name, input }))
      .catch((error: unknown) => {
        this.#refuseIfStopped();
        throw error;
      });
    if ('refusal' in outcome) throw new WordkeepError(outcome.refusal.code, outcome.refusal.message);
    return outcome.value as Awaited<ReturnType<Run>>;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const pool of this.#pools.values()) await (await pool).destroy();
  }

  #refuseIfStopped(): void {
    if (this.#stopped) throw new WordkeepError('server-unavailable', 'The server is stopping. Try again in a moment.');
  }

  #pool(lane: Lane): Promise<Piscina> {
    const pool = this.#pools.get(lane) ?? startPool(lane);
    this.#pools.set(lane, pool);
    return pool;
  }
}

async function startPool(lane: Lane): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: packagePath('dist/app/worker-thread.js'),
    minThreads: 0,
    maxThreads: THREADS[lane],
    idleTimeout: IDLE_MS[lane],
    niceIncrement: NICENESS[lane],
    resourceLimits: HEAP[lane],
    execArgv: [],
  });
}
