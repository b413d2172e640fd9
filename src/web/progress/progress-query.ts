import type { UseQueryOptions } from '@tanstack/react-query';
import type { ProgressView } from '../../contract/study.ts';
import { api } from '../api/client.ts';

/** Of one deck, or of all. */
export function progressQuery(deckId: string | undefined): UseQueryOptions<ProgressView> {
  return {
    queryKey: ['study-progress', deckId],
    queryFn: () => api.get(`/study/progress${deckId ? `?deckId=${deckId}` : ''}`),
  };
}
