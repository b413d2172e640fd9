import type { Schema } from '../schema.ts';

export async function jobs(schema: Schema): Promise<void> {
  await schema.createTable(
    'jobs',
    `id text primary key,
     name text not null,
     lane text not null,
     payload text not null,
     attempts integer not null,
     run_at bigint not null`,
  );
  await schema.run('create index jobs_by_time on jobs (lane, run_at)');
}
