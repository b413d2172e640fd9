import type { Schema } from '../schema.ts';

export async function deckOptions(schema: Schema): Promise<void> {
  await schema.run(`alter table decks add column bury text not null default 'all'`);
  await schema.run('alter table decks add column revision bigint not null default 0');
  await schema.run('alter table decks add column copied_token text');
  await schema.run('alter table decks add column copied_revision bigint');
}
