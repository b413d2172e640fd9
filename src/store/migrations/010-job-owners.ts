import type { Schema } from '../schema.ts';

export async function jobOwners(schema: Schema): Promise<void> {
  await schema.addColumn('jobs', "owner text not null default ''");
  await schema.run('drop index jobs_by_time');
  await schema.run('create index jobs_by_owner on jobs (lane, owner, run_at)');
}
