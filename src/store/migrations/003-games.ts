import type { Schema } from '../schema.ts';

export async function games(schema: Schema): Promise<void> {
  await schema.createTable(
    'rulesets',
    `hash text primary key,
     data text not null`,
  );
  await schema.createTable(
    'word_lists',
    `hash text primary key,
     name text not null,
     size integer not null,
     offered integer not null,
     gzipped_words bytea not null`,
  );
  await schema.createTable(
    'games',
    `id text primary key,
     api text not null check (api in ('v1', 'classic')),
     rules text not null,
     ruleset_hash text not null references rulesets (hash),
     word_list_hash text references word_lists (hash),
     invitation text unique,
     rematch_id text,
     revision integer not null,
     log_length integer not null,
     status text not null,
     to_move integer,
     scores text not null,
     created_at bigint not null,
     updated_at bigint not null,
     turn_began_at bigint not null`,
  );
  await schema.createTable(
    'game_seats',
    `game_id text not null references games (id) on delete cascade,
     seat integer not null,
     kind text not null,
     user_id text references users (id) on delete set null,
     local_name text,
     level text,
     outcome text,
     ended_at bigint,
     primary key (game_id, seat)`,
  );
  await schema.run('create index game_seats_by_user on game_seats (user_id, ended_at, game_id)');
  await schema.createTable(
    'game_events',
    `game_id text not null references games (id) on delete cascade,
     number integer not null,
     event text not null,
     happened_at bigint not null,
     primary key (game_id, number)`,
  );
  await schema.createTable(
    'game_messages',
    `game_id text not null references games (id) on delete cascade,
     number integer not null,
     seat integer not null,
     body text not null,
     sent_at bigint not null,
     primary key (game_id, number)`,
  );
  await schema.createTable(
    'game_tallies',
    `user_id text primary key references users (id) on delete cascade,
     wins integer not null,
     losses integer not null,
     draws integer not null`,
  );
}
