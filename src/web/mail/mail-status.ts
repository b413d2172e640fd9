import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { MailStatus } from '../../server/api/mail/schemas.ts';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';

const queryKey = ['mail'];

export function useMailStatus(): UseQueryResult<MailStatus> {
  return useQuery({ queryKey, queryFn: () => api.get<MailStatus>('/mail') });
}

/** Each change answers with the new status. */
export async function applyChange(change: Promise<MailStatus>): Promise<void> {
  queryClient.setQueryData(queryKey, await change);
}
