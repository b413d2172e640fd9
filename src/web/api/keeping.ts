import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import type { Reply } from '../../contract/contract.ts';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';

export function useAnalysis(id: string): UseQueryResult<AnalysisDetails> {
  return useQuery({ queryKey: ['review', id], queryFn: () => api.get<AnalysisDetails>(`/reviews/${id}`) });
}

export function useLatestKept(): UseQueryResult<Reply<'listKeptWords'>> {
  return useQuery({ queryKey: ['kept-words'], queryFn: () => api.get<Reply<'listKeptWords'>>('/kept-words') });
}

/** A kept word shows in reviews, decks, the home page and the progress page, so all of them are asked again. */
export function keptWordsChanged(): Promise<void> {
  return queryClient.invalidateQueries();
}
