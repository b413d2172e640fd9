import type { Db } from '../store.ts';
import type { JobTables } from './tables.ts';

/** Work that is owed. On either database this row is the record of it, so it travels in a backup. */
export type JobRow = JobTables['jobs'];

export async function insertJob(db: Db, job: JobRow): Promise<void> {
  await db.insertInto('jobs').values(job).execute();
}

export function dueJobs(db: Db, lane: string, now: number, limit: number): Promise<JobRow[]> {
  const due = db.selectFrom('jobs').selectAll().where('lane', '=', lane).where('run_at', '<=', now);
  return due.orderBy('run_at').limit(limit).execute();
}

export function dueJob(db: Db, id: string, now: number): Promise<JobRow | undefined> {
  return db.selectFrom('jobs').selectAll().where('id', '=', id).where('run_at', '<=', now).executeTakeFirst();
}

export async function postponeJob(db: Db, id: string, attempts: number, runAt: number): Promise<void> {
  await db.updateTable('jobs').set({ attempts, run_at: runAt }).where('id', '=', id).execute();
}

export async function deleteJob(db: Db, id: string): Promise<void> {
  await db.deleteFrom('jobs').where('id', '=', id).execute();
}

/** How many jobs of each name are owed, and the most that any of them has failed. */
export function owedJobs(db: Db): Promise<{ name: string; count: number; failures: number }[]> {
  return db
    .selectFrom('jobs')
    .select(({ fn }) => ['name', fn.countAll<number>().as('count'), fn.max('attempts').as('failures')])
    .groupBy('name')
    .orderBy('name')
    .execute();
}
