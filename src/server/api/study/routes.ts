import type { Api } from '../api.ts';

export async function studyRoutes(_api: Api): Promise<void> {}
