import type { Schema } from '../schema.ts';

export async function deeperLooks(schema: Schema): Promise<void> {
  await schema.createTable(
    'deeper_looks',
    `id text primary key,
     review_id text not null unique references game_reviews (id) on delete cascade,
     plan text not null,
     done integer not null,
     turns bytea not null`,
  );
}
