import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { GameChanged, GameList } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { useLiveEvent } from '../api/live.ts';
import { fetchAgain } from '../api/query-client.ts';
import { useUser } from '../api/session.ts';
import { useTitleAlert } from '../ui/page-title.ts';

export const GAMES_KEY = ['games'];

export function useGameList(): UseQueryResult<GameList> {
  return useQuery({ queryKey: GAMES_KEY, queryFn: () => api.get<GameList>('/games'), enabled: useUser() !== null });
}

/** Keeps the list of games fresh on every screen, and says in the tab's title when one waits for the user. */
export function useTurnAlert(): void {
  const waiting = useGameList().data?.current.filter((game) => game.yourTurn).length ?? 0;
  useLiveEvent<GameChanged>('game-changed', () => fetchAgain(GAMES_KEY));
  useTitleAlert(waiting > 0 ? `(${waiting}) Your turn` : '');
}
