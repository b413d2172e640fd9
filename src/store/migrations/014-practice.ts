import type { Schema } from '../schema.ts';

export async function practice(schema: Schema): Promise<void> {
  await schema.addColumn('games', 'practice integer not null default 0');
  await schema.createTable(
    'practice_games',
    `game_id text primary key references games (id) on delete cascade,
     user_id text not null references users (id) on delete cascade,
     cards text not null,
     setups text not null`,
  );
  await schema.run('create index practice_games_by_user on practice_games (user_id)');

  await schema.createTable(
    'daily_puzzles',
    `day integer primary key,
     word_list_hash text not null,
     puzzle text not null`,
  );
  await schema.createTable(
    'daily_attempts',
    `user_id text not null references users (id) on delete cascade,
     day integer not null references daily_puzzles (day),
     tries text not null,
     solved integer not null,
     tried_at bigint not null,
     primary key (user_id, day)`,
  );
}
