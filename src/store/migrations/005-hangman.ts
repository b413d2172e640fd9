import type { Schema } from '../schema.ts';

export async function hangman(_schema: Schema): Promise<void> {}
