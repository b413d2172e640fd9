import type { Schema } from '../schema.ts';

export async function accounts(schema: Schema): Promise<void> {
  await schema.createTable(
    'users',
    `id text primary key,
     kind text not null check (kind in ('guest', 'account', 'classic')),
     name text not null,
     name_key text unique,
     is_owner integer not null default 0,
     password_hash text,
     email text,
     created_at bigint not null,
     last_seen_at bigint not null`,
  );
  await schema.run('create unique index users_one_owner on users (is_owner) where is_owner = 1');
  await schema.createTable(
    'credentials',
    `id text primary key,
     secret_hash text not null unique,
     user_id text not null references users (id) on delete cascade,
     kind text not null,
     label text not null,
     created_at bigint not null,
     last_used_at bigint not null,
     expires_at bigint not null`,
  );
  await schema.run('create index credentials_by_user on credentials (user_id)');
  await schema.createTable('server_settings', `name text primary key, value text not null`);
  await schema.createTable('rate_limits', `bucket text primary key, used integer not null, resets_at bigint not null`);
}
