import type { Schema } from '../schema.ts';

export async function wordWorth(schema: Schema): Promise<void> {
  await schema.addColumn('reviewed_seats', 'words text');
  await schema.createTable('word_worth', 'lexicon_hash text primary key, worth text');
}
