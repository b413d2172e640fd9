import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { GameDetails } from '../../contract/games.ts';
import type { Practice } from '../../contract/practice.ts';
import { api } from '../api/client.ts';

export function practiceKey({ id, revision }: GameDetails): unknown[] {
  return ['practice', id, revision];
}

/** While it loads for a new turn, it is that of the turn before. */
export function usePractice(game: GameDetails): UseQueryResult<Practice> {
  return useQuery({
    queryKey: practiceKey(game),
    queryFn: () => api.viewPractice({ id: game.id }),
    placeholderData: keepPreviousData,
    enabled: game.practice,
  });
}

/** The word that can be played on this very turn, if there is one. */
export function useWaiting(game: GameDetails): Practice['waiting'] {
  const { data } = usePractice(game);
  return game.practice && data?.turn === game.view.turn ? data.waiting : null;
}
