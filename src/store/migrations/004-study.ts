import type { Schema } from '../schema.ts';

export async function study(schema: Schema): Promise<void> {
  await schema.createTable(
    'study_settings',
    `user_id text primary key references users (id) on delete cascade,
     retention double precision not null,
     new_per_day integer not null,
     reviews_per_day integer not null,
     max_interval_days integer not null,
     time_zone text not null`,
  );

  await schema.createTable(
    'decks',
    `id text primary key,
     owner_id text not null references users (id) on delete cascade,
     name text not null,
     special text,
     hidden integer not null default 0,
     import_id text,
     share_token text unique,
     copied_from text,
     created_at bigint not null,
     unique (owner_id, special)`,
  );

  await schema.createTable(
    'notes',
    `id text primary key,
     deck_id text not null references decks (id) on delete cascade,
     position integer not null,
     guid text,
     content text not null,
     tags text not null,
     search_text text not null,
     import_id text,
     created_at bigint not null`,
  );
  await schema.run('create index notes_in_order on notes (deck_id, position)');
  await schema.run('create index notes_by_guid on notes (deck_id, guid) where guid is not null');

  await schema.createTable(
    'copied_notes',
    `deck_id text not null references decks (id) on delete cascade,
     original_id text not null,
     note_id text not null,
     content_digest text not null,
     tags_digest text not null,
     primary key (deck_id, original_id)`,
  );

  await schema.createTable(
    'cards',
    `id text primary key,
     note_id text not null references notes (id) on delete cascade,
     deck_id text not null references decks (id) on delete cascade,
     ordinal integer not null,
     position integer not null,
     import_id text,
     suspended integer not null default 0,
     phase text not null check (phase in ('new', 'learning', 'review', 'relearning')),
     due bigint not null,
     stability double precision not null,
     difficulty double precision not null,
     interval_days integer not null,
     step integer not null,
     lapses integer not null,
     reviewed_at bigint,
     review_count integer not null`,
  );
  await schema.run('create index cards_by_note on cards (note_id)');
  await schema.run('create index cards_in_queue on cards (deck_id, suspended, phase, due, position, ordinal)');
  // Just after an import PostgreSQL has no statistics, and without this would read every new card to find these few.
  await schema.run(
    `create index cards_in_learning on cards (deck_id, suspended, due) where phase in ('learning', 'relearning')`,
  );

  await schema.createTable(
    'reviews',
    `card_id text not null references cards (id) on delete cascade,
     number integer not null,
     deck_id text not null references decks (id) on delete cascade,
     at bigint not null,
     day integer not null,
     grade integer not null check (grade between 1 and 4),
     phase text not null,
     elapsed_days integer not null,
     duration_ms integer,
     schedule_before text,
     primary key (card_id, number)`,
  );
  await schema.run('create index reviews_by_day on reviews (deck_id, day, phase)');

  await schema.createTable(
    'media',
    `hash text primary key,
     media_type text not null,
     bytes bytea not null`,
  );
  await schema.createTable(
    'deck_media',
    `deck_id text not null references decks (id) on delete cascade,
     name text not null,
     hash text not null references media (hash),
     import_id text,
     primary key (deck_id, name)`,
  );
  await schema.run('create index deck_media_by_hash on deck_media (hash)');

  await schema.createTable(
    'deck_imports',
    `id text primary key,
     deck_id text not null unique references decks (id) on delete cascade,
     state text not null check (state in ('writing', 'published', 'abandoned')),
     held_until bigint not null`,
  );
  await schema.createTable(
    'import_changes',
    `import_id text not null references deck_imports (id) on delete cascade,
     number integer not null,
     changes text not null,
     primary key (import_id, number)`,
  );
}
