import type { Schema } from '../schema.ts';

export async function keeping(_schema: Schema): Promise<void> {}
