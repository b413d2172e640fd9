import type { Api } from '../api.ts';

export async function hangmanRoutes(_api: Api): Promise<void> {}
