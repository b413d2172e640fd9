import { setImmediate as letSignalsIn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { WordSource } from '../../engine/moves.ts';
import type { Analyser } from '../../engine/outlook.ts';
import type { Rollout } from '../../engine/simulation/rollouts.ts';
import { Simulation } from '../../engine/simulation/simulation.ts';
import type { Batch } from './rollouts.worker.ts';

/** Some hundredths of a second of work, which is how often progress and Ctrl-C are heard of. */
const ROLLOUTS_PER_STEP = 128;
/** With a second batch waiting, a thread is not idle while its first is recorded. */
const BATCHES_PER_THREAD = 2;

export type Pool = Piscina<Batch, Map<number, Rollout>[]>;

export interface Run {
  readonly rollouts: number;
  readonly shouldStop: () => boolean;
  /** Told how much of `rollouts` has been spent. */
  readonly onProgress: (spent: number) => void;
}

/** Each thread gets a copy of the word graph, which is far quicker than building it again. */
export async function startPool({ graph }: WordSource, threads: number): Promise<Pool> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('rollouts.worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: graph,
  });
}

/** Spends a budget. Only a simulation is spread over the pool, and its answer is the same with or without one. */
export async function runAnalysis(analyser: Analyser, pool: Pool | undefined, run: Run): Promise<void> {
  if (pool && analyser instanceof Simulation) return simulateOn(pool, analyser, run);
  const isDone = (): boolean => run.shouldStop() || (analyser.isSettled && analyser.method !== 'simulation');
  for (let spent = 0; spent < run.rollouts && !isDone(); await letSignalsIn()) {
    const rollouts = Math.min(ROLLOUTS_PER_STEP, run.rollouts - spent);
    analyser.advance({ rollouts, isTimeUp: run.shouldStop });
    spent += rollouts;
    run.onProgress(spent);
  }
}

/** Threads work ahead on the moves that are running now, and their draws are recorded in order. */
async function simulateOn(pool: Pool, simulation: Simulation, run: Run): Promise<void> {
  const underWay: Promise<Map<number, Rollout>[]>[] = [];
  let nextDraw = 0;
  for (;;) {
    while (underWay.length < BATCHES_PER_THREAD * pool.maxThreads) {
      const { trial, running: moves } = simulation;
      const draws = Array.from({ length: Math.ceil(ROLLOUTS_PER_STEP / moves.length) }, () => nextDraw++);
      const batch = pool.run({ trial, moves, draws });
      // A batch that is never waited for fails when the pool is closed.
      batch.catch(() => {});
      underWay.push(batch);
    }
    for (const draw of (await underWay.shift()) ?? []) {
      if (simulation.rollouts + simulation.running.length > run.rollouts) return;
      simulation.record(draw);
      if (run.shouldStop()) return;
    }
    run.onProgress(simulation.rollouts);
  }
}
