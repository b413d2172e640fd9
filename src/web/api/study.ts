import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Reply } from '../../contract/contract.ts';
import type { DeckView } from '../../contract/decks.ts';
import type { ProgressView } from '../../contract/study.ts';
import { api } from './client.ts';
import { queryClient } from './query-client.ts';
import { useUser } from './session.ts';

/** A visitor who has not signed in has no decks. */
export function useDecks(): UseQueryResult<DeckView[]> {
  const user = useUser();
  return useQuery({ queryKey: ['decks', { user: user?.id }], queryFn: () => (user ? api.listDecks() : []) });
}

export function useDeck(deckId: string): UseQueryResult<DeckView> {
  return useQuery({ queryKey: ['decks', deckId], queryFn: () => api.viewDeck({ deckId }) });
}

/** The key of every query about decks and their notes starts with `decks`. */
export function refreshDecks(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['decks'] });
}

/** The user's decks that have a card to play, or with `deckId` that one, if it has. */
export function usePlayableDecks(deckId?: string): UseQueryResult<Reply<'listHangmanDecks'>['decks']> {
  const user = useUser();
  return useQuery({
    // Under the key of the decks, so that a change to one asks again.
    queryKey: ['decks', 'hangman', { user: user?.id, deckId }],
    queryFn: async () => (user ? (await api.listHangmanDecks({ deckId })).decks : []),
  });
}

/** Of one deck, or of all. */
export function progressQuery(deckId: string | undefined): UseQueryOptions<ProgressView> {
  return {
    queryKey: ['study-progress', deckId],
    queryFn: () => api.viewStudyProgress({ deckId }),
  };
}

export function deviceTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A learner with no settings yet takes this device's time zone. It does not follow the device after that. */
export async function loadSettings(): Promise<Reply<'changeStudySettings'>> {
  const settings = await api.viewStudySettings();
  if (settings.saved) return settings;
  // The server may not know a zone that the browser does, which is no reason not to study.
  return api.changeStudySettings({ timeZone: deviceTimeZone() }).catch(() => settings);
}
