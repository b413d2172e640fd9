import type { Api } from '../api.ts';

export async function gamesRoutes(_api: Api): Promise<void> {}
