import type { Api } from '../api.ts';

export async function deckTransferRoutes(_api: Api): Promise<void> {}
