import type { Schema } from '../schema.ts';

export async function games(_schema: Schema): Promise<void> {}
