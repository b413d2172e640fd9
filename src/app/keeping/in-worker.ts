import type { Asker } from '../../core/fair-queue.ts';
import type { App } from '../app.ts';
import type { Lane } from '../workers.ts';
import type * as worker from './keeping.worker.ts';

type Tasks = typeof worker;

export function inWorker<Name extends keyof Tasks>(
  app: App,
  asker: Asker,
  lane: Lane,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return app.workers.run<Tasks[Name]>({ module: 'app/keeping/keeping.worker', name, lane }, input, asker);
}
