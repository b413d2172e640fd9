import type { Db } from './store.ts';
import type { JobLine, JobRow } from './tables/jobs.ts';

export async function insertJob(db: Db, job: JobRow): Promise<void> {
  await db.insertInto('jobs').values(job).execute();
}

export function dueLines(db: Db, now: number): Promise<JobLine[]> {
  const due = db.selectFrom('jobs').select(['lane', 'owner']).where('run_at', '<=', now);
  return due
    .groupBy(['lane', 'owner'])
    .orderBy(({ fn }) => fn.min('run_at'))
    .execute();
}

export function nextJob(db: Db, { lane, owner }: JobLine, now: number): Promise<JobRow | undefined> {
  const line = db.selectFrom('jobs').selectAll().where('lane', '=', lane).where('owner', '=', owner);
  return line.where('run_at', '<=', now).orderBy('run_at').limit(1).executeTakeFirst();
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

/** How many jobs of each name are queued, and the most that any of them has failed. */
export function queuedJobs(db: Db): Promise<{ name: string; count: number; failures: number }[]> {
  return db
    .selectFrom('jobs')
    .select(({ fn }) => ['name', fn.countAll<number>().as('count'), fn.max('attempts').as('failures')])
    .groupBy('name')
    .orderBy('name')
    .execute();
}
