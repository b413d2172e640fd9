import type { Api } from '../api.ts';
import { keptWordRoutes } from './kept-word-routes.ts';
import { reviewRoutes } from './review-routes.ts';

export async function keepingRoutes(api: Api): Promise<void> {
  reviewRoutes(api);
  keptWordRoutes(api);
}
