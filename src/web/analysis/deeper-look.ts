import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import type { DeeperDetails } from '../../contract/deeper.ts';
import { api } from '../api/client.ts';
import { analysisKey } from '../api/keeping.ts';
import { queryClient } from '../api/query-client.ts';

const POLL_MS = 1000;

function lookKey(id: string): string[] {
  return [...analysisKey(id), 'deeper'];
}

export function useDeeperLook(id: string): UseQueryResult<DeeperDetails> {
  return useQuery({
    queryKey: lookKey(id),
    queryFn: () => api.viewDeeperLook({ id }),
    refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS,
  });
}

export function useAskDeeper(id: string): UseMutationResult<DeeperDetails, Error, void> {
  return useMutation({
    mutationFn: () => api.lookDeeper({ id }),
    onSuccess: (look) => queryClient.setQueryData(lookKey(id), look),
  });
}

/** The whole look, or one of its turns: on the move played, or on the best. */
export function deeperHref(id: string, number?: number, as?: 'best'): string {
  return `/reviews/${id}?deeper${number ? `&turn=${number}` : ''}${as ? `&${as}` : ''}`;
}
