import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from './server-process.ts';

/** Enough for the compiler to have optimised a move's path, unless the machine is too slow to get there in time. */
const WARM_UP = { moves: 4000, maxMs: 20_000 };

/** What the tables of one run share. */
export interface Run {
  stopped: boolean;
  /** In milliseconds, from when a move was due until the mover had the reply and the opponent the event. */
  moveTimes: number[];
  gamesFinished: number;
}

export interface Measurement extends Pick<Run, 'moveTimes' | 'gamesFinished'> {
  movesPerSecond: number;
  /** Milliseconds a move: of the servers' request threads, of all their threads, and of this process. */
  busyMs: number;
  cpuMs: number;
  clientCpuMs: number;
}

/** Lets the tables play, and counts what they do after warming up. A table that fails ends the run. */
export async function measure(
  servers: readonly ServerProcess[],
  seconds: number,
  tables: readonly ((run: Run) => Promise<void>)[],
): Promise<Measurement> {
  const run: Run = { stopped: false, moveTimes: [], gamesFinished: 0 };
  const counting = count(servers, seconds, run);
  try {
    const [counted] = await Promise.all([counting, ...tables.map((play) => play(run))]);
    return { ...counted, gamesFinished: run.gamesFinished };
  } finally {
    run.stopped = true;
  }
}

async function count(
  servers: readonly ServerProcess[],
  seconds: number,
  run: Run,
): Promise<Omit<Measurement, 'gamesFinished'>> {
  const deadline = performance.now() + WARM_UP.maxMs;
  while (run.moveTimes.length < WARM_UP.moves && performance.now() < deadline) await sleep(100);
  const before = await readMeters(servers);
  run.moveTimes = [];
  await sleep(seconds * 1000);
  const after = await readMeters(servers);
  run.stopped = true;
  const moves = run.moveTimes.length;
  return {
    moveTimes: [...run.moveTimes],
    movesPerSecond: (moves * 1000) / (after.time - before.time),
    busyMs: (after.busyMs - before.busyMs) / moves,
    cpuMs: (after.cpuMs - before.cpuMs) / moves,
    clientCpuMs: (after.clientCpuMs - before.clientCpuMs) / moves,
  };
}

async function readMeters(servers: readonly ServerProcess[]) {
  const usages = await Promise.all(servers.map((server) => server.usage()));
  const { user, system } = process.cpuUsage();
  return {
    time: performance.now(),
    busyMs: usages.reduce((sum, usage) => sum + usage.busyMs, 0),
    cpuMs: usages.reduce((sum, usage) => sum + usage.cpuMs, 0),
    clientCpuMs: (user + system) / 1000,
  };
}
