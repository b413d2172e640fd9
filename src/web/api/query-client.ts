import { MutationCache, QueryCache, QueryClient, type QueryKey } from '@tanstack/react-query';
import { ApiError, messageOf } from './client.ts';

export const ME_KEY = ['me'];

function noticeLostSignIn(error: unknown): void {
  if (error instanceof ApiError && error.code === 'not-signed-in') queryClient.invalidateQueries({ queryKey: ME_KEY });
}

/** After a timeout the user has waited long enough, and is shown a way to try again. */
function mayPass(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500) && error.code !== 'timeout';
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeLostSignIn }),
  mutationCache: new MutationCache({ onError: noticeLostSignIn }),
});

/** Call once, before the first query. `showFailure` is for an action that has no `onError` of its own. */
export function setUpQueries(showFailure: (message: string) => void): void {
  // A browser can call itself offline while a server on this machine or the home network still answers.
  queryClient.setDefaultOptions({
    queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && mayPass(error) },
    mutations: { networkMode: 'always', onError: (error) => showFailure(messageOf(error)) },
  });
}

/** Fetches queries anew after a change on the server: those under one key, or else all of them. */
export async function fetchAgain(queryKey?: QueryKey): Promise<void> {
  // A request already under way may have been answered before the change.
  await queryClient.cancelQueries({ queryKey, type: 'active' });
  await queryClient.invalidateQueries({ queryKey });
}
