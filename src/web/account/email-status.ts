import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { MailStatus } from '../../contract/mail.ts';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';

const queryKey = ['mail'];
/** How often to look for news of a link that has not gone out yet. */
const POLL_MS: Record<string, number> = { queued: 1000, delayed: 5000 };

export function useEmailStatus(): UseQueryResult<MailStatus> {
  return useQuery({
    queryKey,
    queryFn: () => api.showEmailStatus(),
    refetchInterval: ({ state }) => POLL_MS[state.data?.mailbox?.pending?.link ?? ''] ?? false,
  });
}

/** Each change answers with the new status. */
export async function applyEmailChange(change: Promise<MailStatus>): Promise<void> {
  queryClient.setQueryData(queryKey, await change);
}
