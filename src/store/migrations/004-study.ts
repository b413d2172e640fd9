import type { Schema } from '../schema.ts';

export async function study(_schema: Schema): Promise<void> {}
