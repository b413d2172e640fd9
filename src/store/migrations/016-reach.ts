import type { Schema } from '../schema.ts';

export async function reach(schema: Schema): Promise<void> {
  await schema.addColumn('reviewed_seats', 'reach bytea');
  await schema.addColumn('reviewed_seats', 'habits text');
}
