import { setImmediate as letSignalsIn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { NODES_PER_ROLLOUT } from '../../engine/endgame/endgame-analyser.ts';
import type { Analyser } from '../../engine/outlook.ts';
import type { Job } from '../../engine/pre-endgame/play-out.ts';
import { PreEndgame } from '../../engine/pre-endgame/pre-endgame.ts';
import { Simulation } from '../../engine/simulation/simulation.ts';
import type { playOut, rollOut } from './analysis.worker.ts';
import { resultsInOrder } from './analysis-pool.ts';

/** Some hundredths of a second of work, which is how often progress and Ctrl-C are heard of. */
const ROLLOUTS_PER_STEP = 128;

interface Run {
  readonly rollouts: number;
  readonly shouldStop: () => boolean;
  /** Told how much of `rollouts` has been spent. */
  readonly onProgress: (spent: number) => void;
}

/** Spends a budget. The answer is the same with or without a pool. An endgame is one search, and has no use for one. */
export async function runAnalysis(analyser: Analyser, pool: Piscina | undefined, run: Run): Promise<void> {
  if (pool && analyser instanceof Simulation) return simulateOn(pool, analyser, run);
  if (pool && analyser instanceof PreEndgame) return playOutOn(pool, analyser, run);
  const isDone = (): boolean => run.shouldStop() || (analyser.isSettled && analyser.method !== 'simulation');
  for (let spent = 0; spent < run.rollouts && !isDone(); await letSignalsIn()) {
    const rollouts = Math.min(ROLLOUTS_PER_STEP, run.rollouts - spent);
    analyser.advance({ rollouts, isTimeUp: run.shouldStop });
    spent += rollouts;
    run.onProgress(spent);
  }
}

/** Threads work ahead on the moves that are running now, some of which will have left by the time of their draw. */
async function simulateOn(pool: Piscina, simulation: Simulation, run: Run): Promise<void> {
  function* batches(): Generator<Parameters<typeof rollOut>[0]> {
    for (let nextDraw = 0; ; ) {
      const { trial, running: moves } = simulation;
      yield {
        trial,
        moves,
        draws: Array.from({ length: Math.ceil(ROLLOUTS_PER_STEP / moves.length) }, () => nextDraw++),
      };
    }
  }
  for await (const draw of resultsInOrder(pool, 'rollOut', batches(), run.shouldStop)) {
    if (simulation.rollouts + simulation.running.length > run.rollouts) return;
    simulation.record(draw);
    run.onProgress(simulation.rollouts);
  }
}

/** A round at a time, since each is planned from the results of the one before. */
async function playOutOn(pool: Piscina, preEndgame: PreEndgame, run: Run): Promise<void> {
  function* batches(): Generator<Parameters<typeof playOut>[0]> {
    const { position, jobs: round } = preEndgame;
    let jobs: Job[] = [];
    let work = 0;
    for (const job of round) {
      jobs.push(job);
      work += 1 + job.maxNodes / NODES_PER_ROLLOUT;
      if (work < ROLLOUTS_PER_STEP && job !== round.at(-1)) continue;
      yield { position, jobs };
      [jobs, work] = [[], 0];
    }
  }
  while (!preEndgame.isSettled && !run.shouldStop()) {
    for await (const outcome of resultsInOrder(pool, 'playOut', batches(), run.shouldStop)) {
      preEndgame.record(outcome);
      run.onProgress(preEndgame.spent);
      if (preEndgame.spent >= run.rollouts) return;
    }
  }
}
