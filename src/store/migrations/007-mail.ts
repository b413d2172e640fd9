import type { Schema } from '../schema.ts';

export async function mail(schema: Schema): Promise<void> {
  await schema.createTable(
    'mailboxes',
    `user_id text primary key references users (id) on delete cascade,
     address text not null,
     address_key text not null,
     confirmed integer not null,
     secret_hash text unique,
     secret_expires_at bigint not null,
     reminders integer not null,
     reminded_at bigint not null`,
  );
  await schema.run('create index mailboxes_by_address on mailboxes (address_key)');
  await schema.createTable(
    'owed_mail',
    `user_id text not null references mailboxes (user_id) on delete cascade,
     kind text not null,
     owed_at bigint not null,
     primary key (user_id, kind)`,
  );
}
