import type { Api } from '../api/api.ts';

export async function classicApi(_api: Api): Promise<void> {}
