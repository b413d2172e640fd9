import type { Schema } from '../schema.ts';

export async function hangman(schema: Schema): Promise<void> {
  await schema.createTable(
    'hangman_games',
    `id text primary key,
     user_id text not null references users (id) on delete cascade,
     kind text not null,
     source text not null,
     title text not null,
     secret text not null,
     clue text,
     guesses text not null,
     status text not null check (status in ('playing', 'won', 'lost')),
     kept integer not null,
     created_at bigint not null`,
  );
  await schema.run('create index hangman_games_by_user on hangman_games (user_id, source, created_at)');
  await schema.run('create index hangman_games_by_source on hangman_games (source)');

  await schema.createTable(
    'hangman_records',
    `user_id text primary key references users (id) on delete cascade,
     played integer not null,
     won integer not null,
     streak integer not null,
     best_streak integer not null`,
  );

  await schema.createTable(
    'hangman_links',
    `id text primary key,
     owner_id text not null references users (id) on delete cascade,
     phrase text,
     clue text,
     deck_id text unique references decks (id) on delete cascade,
     created_at bigint not null,
     check ((phrase is null) <> (deck_id is null))`,
  );
  await schema.run('create index hangman_links_by_owner on hangman_links (owner_id)');
}
