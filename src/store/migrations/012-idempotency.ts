import type { Schema } from '../schema.ts';

export async function idempotency(schema: Schema): Promise<void> {
  await schema.createTable(
    'idempotency_keys',
    `id text primary key,
     user_id text not null references users (id) on delete cascade,
     fingerprint text not null,
     reply text,
     touched_at bigint not null`,
  );
  await schema.run('create index idempotency_keys_by_user on idempotency_keys (user_id, touched_at)');
}
