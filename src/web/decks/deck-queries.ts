import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { DeckView } from '../../contract/decks.ts';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { useUser } from '../api/session.ts';

/** A visitor who has not signed in has no decks. */
export function useDecks(): UseQueryResult<DeckView[]> {
  const user = useUser();
  return useQuery({
    queryKey: ['decks', { user: user?.id }],
    queryFn: () => (user ? api.get<DeckView[]>('/decks') : []),
  });
}

export function useDeck(deckId: string): UseQueryResult<DeckView> {
  return useQuery({ queryKey: ['decks', deckId], queryFn: () => api.get<DeckView>(`/decks/${deckId}`) });
}

/** The key of every query about decks and their notes starts with `decks`. */
export function refreshDecks(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['decks'] });
}
