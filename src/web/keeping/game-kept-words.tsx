import type { ReactNode } from 'react';
import { useAnalysis } from './kept-queries.ts';

/** One line on what a finished game left the player with. */
export function GameKeptWords({ gameId }: { gameId: string }): ReactNode {
  const words = useAnalysis(gameId).data?.kept.map(({ word }) => word);
  if (!words?.length) return null;
  return (
    <p className="small">
      Kept for you to learn: <strong>{words.join(', ')}</strong>
    </p>
  );
}
