import type { Schema } from '../schema.ts';

export async function boards(schema: Schema): Promise<void> {
  await schema.createTable(
    'boards',
    `id text primary key,
     owner_id text not null references users (id) on delete cascade,
     heading text not null,
     sheet text not null,
     revision integer not null,
     share_token text unique,
     updated_at bigint not null`,
  );
  await schema.run('create index boards_by_owner on boards (owner_id)');
}
