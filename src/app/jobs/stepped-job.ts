import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import type { Job } from './job.ts';

const STEPS_PER_RUN = 50;

export interface SteppedJob<Payload> extends Job<Payload> {
  /** Takes as many steps as one run of the job would, and says whether more are left. */
  advance(app: App, payload: Payload): Promise<boolean>;
}

/**
 * Long work in short commits, so that no move or review waits behind it. `step` says whether there is more to do.
 * After some steps the job goes to the back of the queue, so that no other job waits long either.
 */
export function steppedJob<Payload>(
  name: string,
  step: (app: App, tx: Transaction, payload: Payload) => Promise<boolean>,
): SteppedJob<Payload> {
  const job: SteppedJob<Payload> = {
    name,
    lane: 'background',
    async advance(app, payload) {
      for (let steps = 0; steps < STEPS_PER_RUN; steps++) {
        if (!(await app.store.write((tx) => step(app, tx, payload)))) return false;
      }
      return true;
    },
    async run(app, payload) {
      if (await job.advance(app, payload)) await app.store.write((tx) => app.jobs.enqueue(tx, job, payload));
    },
  };
  return job;
}
