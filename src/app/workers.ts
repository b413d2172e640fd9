import { availableParallelism } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { type Asker, FairQueue } from '../core/fair-queue.ts';
import { errorFrom, type Refusal, refusalError } from '../core/refusal.ts';
import { MINUTE_MS } from '../core/time.ts';
import { packagePath } from '../node/package-path.ts';
import { dropThreadGuard, newThreadGuard, type ThreadGuard, whenThreadMayEnd } from '../node/thread-guard.ts';

/** Somebody is waiting for `urgent` work, such as a bot's turn. It never queues behind `background` work. */
export type Lane = 'urgent' | 'background';

/** A function that a module exports, to be run off the request thread. Its input and output are cloned. */
export interface Task<Run extends (input: never) => unknown> {
  /** The module's path below `src`, without its ending. */
  readonly module: string;
  readonly name: string;
  readonly lane: Lane;
  /** Only carries the function's type. */
  readonly signature?: Run;
}

export interface TaskCall {
  readonly module: string;
  readonly name: string;
  readonly input: unknown;
  readonly guard: ThreadGuard;
}

export type TaskOutcome = { value: unknown } | { refusal: Refusal };

interface LaneSettings {
  /** An owner gets one at a time, so with two or more there is always one for somebody else. */
  readonly threads: number;
  /** How long a task may run. Waiting for its turn does not count. */
  readonly deadlineMs: number;
  /** How long a cancelled task may go on. Ending it ends its thread, and the next task must wait for a new one. */
  readonly graceMs: number;
  readonly idleMs: number;
  /** Enough to yield to requests. Niceness also yields to other programs: at 15, a busy one leaves a thread 3%. */
  readonly niceness: number;
  readonly heap: ResourceLimits;
}

/** Allowed 2 GB or more, V8 lets a heap grow to four times what is alive in it, and allowed less, to twice at most. */
const THRIFTY_HEAP_MB = Math.min(2000, getHeapStatistics().heap_size_limit / 2 ** 20);

const LANES: Record<Lane, LaneSettings> = {
  urgent: {
    threads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    deadlineMs: MINUTE_MS,
    graceMs: 2000,
    idleMs: 10 * MINUTE_MS,
    niceness: 1,
    heap: {},
  },
  background: {
    threads: 2,
    deadlineMs: 5 * MINUTE_MS,
    graceMs: 250,
    idleMs: 30_000,
    niceness: 3,
    heap: { maxOldGenerationSizeMb: THRIFTY_HEAP_MB, maxYoungGenerationSizeMb: 12 },
  },
};

/** A pool of threads for each lane, started on first use, at which owners take turns. */
export class Workers {
  readonly #pools = new Map<Lane, Promise<Piscina>>();
  readonly #queues: Record<Lane, FairQueue> = {
    urgent: new FairQueue(LANES.urgent.threads),
    background: new FairQueue(LANES.background.threads),
  };
  readonly #running = new Set<ThreadGuard>();
  #stopped = false;

  /** Runs a task in its owner's turn. If the asker's signal stops it, it throws the signal's reason. */
  async run<Run extends (input: never) => unknown>(
    { module, name, lane }: Task<Run>,
    input: Parameters<Run>[0],
    asker: Asker,
  ): Promise<Awaited<ReturnType<Run>>> {
    const outcome = await this.#queues[lane].run(asker, () => this.#runNow(lane, { module, name, input }, asker));
    asker.signal?.throwIfAborted();
    if ('refusal' in outcome) throw errorFrom(outcome.refusal);
    return outcome.value as Awaited<ReturnType<Run>>;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#running].map(whenThreadMayEnd));
    for (const pool of this.#pools.values()) await (await pool).destroy();
  }

  async #runNow(lane: Lane, call: Omit<TaskCall, 'guard'>, { signal }: Asker): Promise<TaskOutcome> {
    const { deadlineMs, graceMs } = LANES[lane];
    const [guard, ending] = [newThreadGuard(), new AbortController()];
    const timers: NodeJS.Timeout[] = [];
    const endAfter = (waitMs: number, reason: () => unknown): void => {
      timers.push(setTimeout(() => whenThreadMayEnd(guard).then(() => ending.abort(reason())), waitMs));
    };
    const endSoon = (): void => endAfter(graceMs, () => signal?.reason);
    endAfter(deadlineMs, () => refusalError('work-too-large', { minutes: deadlineMs / MINUTE_MS }));
    signal?.addEventListener('abort', endSoon);
    this.#running.add(guard);
    try {
      this.#refuseIfStopped();
      const pool = await this.#pool(lane);
      this.#refuseIfStopped();
      signal?.throwIfAborted();
      return await pool.run({ ...call, guard }, { signal: ending.signal });
    } catch (error) {
      this.#refuseIfStopped();
      ending.signal.throwIfAborted();
      throw error;
    } finally {
      this.#running.delete(guard);
      dropThreadGuard(guard);
      signal?.removeEventListener('abort', endSoon);
      timers.forEach(clearTimeout);
    }
  }

  #refuseIfStopped(): void {
    if (this.#stopped) throw refusalError('server-unavailable');
  }

  #pool(lane: Lane): Promise<Piscina> {
    const pool = this.#pools.get(lane) ?? startPool(LANES[lane]);
    this.#pools.set(lane, pool);
    return pool;
  }
}

async function startPool({ threads, idleMs, niceness, heap }: LaneSettings): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: packagePath('dist/app/worker-thread.js'),
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    niceIncrement: niceness,
    resourceLimits: heap,
    execArgv: [],
  });
}
