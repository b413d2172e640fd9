import type { Api } from '../api.ts';

export async function keepingRoutes(_api: Api): Promise<void> {}
