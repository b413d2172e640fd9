import type { Schema } from '../schema.ts';

export async function deckOptions(schema: Schema): Promise<void> {
  await schema.addColumn('decks', `bury text not null default 'all'`);
  await schema.addColumn('decks', 'revision integer not null default 0');
  await schema.addColumn('decks', 'copied_token text');
  await schema.addColumn('decks', 'copied_revision integer');
}
