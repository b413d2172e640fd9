import type { Api } from '../api.ts';
import { deckRoutes } from './deck-routes.ts';
import { mediaRoutes } from './media-routes.ts';
import { noteRoutes } from './note-routes.ts';
import { reviewRoutes } from './review-routes.ts';

export async function studyRoutes(api: Api): Promise<void> {
  for (const routes of [deckRoutes, noteRoutes, mediaRoutes, reviewRoutes]) await api.register(routes);
}
