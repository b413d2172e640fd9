import type { Schema } from '../schema.ts';

export async function keeping(schema: Schema): Promise<void> {
  await schema.createTable(
    'game_reviews',
    `id text primary key,
     game_id text references games (id) on delete cascade,
     uploader_id text references users (id) on delete cascade,
     digest text,
     title text not null,
     lexicon_hash text not null,
     word_list text not null,
     content bytea not null,
     created_at bigint not null`,
  );
  await schema.run('create index game_reviews_by_game on game_reviews (game_id)');
  await schema.run('create index game_reviews_by_uploader on game_reviews (uploader_id, digest)');

  await schema.createTable(
    'reviewed_seats',
    `user_id text not null references users (id) on delete cascade,
     review_id text not null references game_reviews (id) on delete cascade,
     seat integer not null,
     judged_turns integer not null,
     equity_loss double precision not null,
     kept text not null,
     played_at bigint not null,
     primary key (user_id, review_id, seat)`,
  );
  await schema.run('create index reviewed_seats_by_review on reviewed_seats (review_id)');

  await schema.createTable(
    'kept_words',
    `user_id text not null references users (id) on delete cascade,
     guid text not null,
     word text not null,
     letters text not null,
     source text not null,
     origin_id text,
     kept_at bigint not null,
     times_missed integer not null,
     times_used integer not null,
     dropped integer not null,
     primary key (user_id, guid)`,
  );
  await schema.run('create index kept_words_by_letters on kept_words (user_id, letters)');

  await schema.createTable(
    'played_words',
    `user_id text not null references users (id) on delete cascade,
     word text not null,
     primary key (user_id, word)`,
  );

  await schema.createTable(
    'keeping_settings',
    `user_id text primary key references users (id) on delete cascade,
     enabled integer not null`,
  );
}
