import type { Api } from '../api.ts';

export async function mailRoutes(_api: Api): Promise<void> {}
