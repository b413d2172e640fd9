import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Records as Bests } from '../../contract/progress.ts';
import { counted } from '../../core/text.ts';
import { Figures } from '../ui/chart.tsx';

export function Records({ games, averageScore, recentAverage, bestGame, bestPlay, longestWord }: Bests): ReactNode {
  const linked = (gameId: string, text: string | number): ReactNode => <Link href={`/games/${gameId}`}>{text}</Link>;
  const figures = [
    averageScore !== null && { label: `Average of ${counted(games, 'game')}`, value: averageScore },
    recentAverage !== null && { label: 'Average of the last ten', value: recentAverage },
    bestGame && { label: 'Best game', value: linked(bestGame.gameId, bestGame.score) },
    bestPlay && { label: `Best play: ${bestPlay.word}`, value: linked(bestPlay.gameId, bestPlay.score) },
    longestWord && {
      label: `Longest: ${longestWord.word}`,
      value: linked(longestWord.gameId, counted(longestWord.word.length, 'letter')),
    },
  ].filter((figure) => figure !== null && figure !== false);
  if (figures.length === 0) return null;
  return (
    <section aria-label="Your scores" className="stack">
      <h2>Your scores</h2>
      <Figures figures={figures} />
    </section>
  );
}
