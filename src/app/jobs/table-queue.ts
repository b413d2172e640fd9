import { newId } from '../../node/secure-random.ts';
import type { JobTables } from '../../store/jobs/tables.ts';
import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import type { Job, JobQueue, Lane } from './job.ts';

const AT_ONCE: Record<Lane, number> = { urgent: 16, background: 1 };
const POLL_MS = 1000;
const MAX_RETRY_MS = 3_600_000;

/** The queue of a single server: a table, which it reads when a job is added and once a second besides. */
export class TableQueue implements JobQueue {
  readonly #now: () => number;
  readonly #running: Record<Lane, Map<string, Promise<void>>> = { urgent: new Map(), background: new Map() };
  #app: App | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  async enqueue<Payload>(tx: Transaction, job: Job<Payload>, payload: Payload, runAt = this.#now()): Promise<void> {
    const { name, lane } = job;
    const row = { id: newId(), name, lane, payload: JSON.stringify(payload), attempts: 0, run_at: runAt };
    await tx.db.insertInto('jobs').values(row).execute();
    tx.afterCommit(() => void this.#fill(lane));
  }

  async start(app: App): Promise<void> {
    this.#app = app;
    const fillAll = (): Promise<unknown> => Promise.all([this.#fill('urgent'), this.#fill('background')]);
    this.#timer = setInterval(fillAll, POLL_MS).unref();
    await fillAll();
  }

  async stop(): Promise<void> {
    this.#app = undefined;
    clearInterval(this.#timer);
    await Promise.all([...this.#running.urgent.values(), ...this.#running.background.values()]);
  }

  async #fill(lane: Lane): Promise<void> {
    const app = this.#app;
    const running = this.#running[lane];
    if (!app || running.size >= AT_ONCE[lane]) return;
    const due = app.store.db.selectFrom('jobs').selectAll().where('lane', '=', lane).where('run_at', '<=', app.now());
    for (const row of await due.orderBy('run_at').limit(AT_ONCE[lane]).execute()) {
      if (running.has(row.id) || running.size >= AT_ONCE[lane] || !this.#app) continue;
      const work = this.#run(app, row).then(
        () => {
          running.delete(row.id);
          void this.#fill(lane);
        },
        () => void running.delete(row.id),
      );
      running.set(row.id, work);
    }
  }

  async #run(app: App, row: JobTables['jobs']): Promise<void> {
    try {
      const job = app.areas.flatMap((area) => area.jobs ?? []).find(({ name }) => name === row.name);
      if (!job) throw new Error(`No area lists a job named ${row.name}.`);
      await job.run(app, JSON.parse(row.payload) as never);
      await app.store.write((tx) => tx.db.deleteFrom('jobs').where('id', '=', row.id).execute());
    } catch (error) {
      if (!this.#app) return;
      app.log.error({ err: error, job: row.name }, 'job failed');
      const retry = {
        attempts: row.attempts + 1,
        run_at: app.now() + Math.min(1000 * 2 ** row.attempts, MAX_RETRY_MS),
      };
      await app.store.write((tx) => tx.db.updateTable('jobs').set(retry).where('id', '=', row.id).execute());
    }
  }
}
