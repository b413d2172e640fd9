import type { Schema } from '../schema.ts';

export async function finalForms(schema: Schema): Promise<void> {
  await schema.addColumn('hangman_games', 'strict_finals integer not null default 1');
}
