import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameSummary } from '../../contract/games.ts';
import { describeStateBriefly, opponentsOf } from '../game/wording.ts';
import { Tile } from '../ui/tile.tsx';
import styles from './game-cards.module.css';
import { timeAgo } from './time-ago.ts';

function GameCard({ game }: { game: GameSummary }): ReactNode {
  const opponents = opponentsOf(game);
  const own = (seat: GameSummary['seats'][number]): number => Number(seat.isYours && seat.kind === 'person');
  const scores = game.seats.toSorted((a, b) => own(b) - own(a)).map(({ score }) => score);
  const finished = game.status === 'over' || game.status === 'cancelled';
  return (
    <Link href={`/games/${game.id}`} className={styles.card} data-waiting={game.yourTurn || undefined}>
      <span aria-hidden className={styles.initial}>
        <Tile
          letter={[...opponents][0]?.toUpperCase() ?? '?'}
          tone={game.yourTurn ? 'fresh' : finished ? 'empty' : 'plain'}
        />
      </span>
      <span className={styles.text}>
        <strong>{opponents || 'Invitation'}</strong>{' '}
        <span>
          <span className={styles.state}>{describeStateBriefly(game)}</span> · {timeAgo(game.updatedAt, Date.now())}
          {game.rules === 'classic' && ' · classic'}
        </span>
      </span>{' '}
      {(game.status === 'playing' || game.status === 'over') && (
        <span className={styles.score} data-many={scores.length > 2 || undefined}>
          {scores.join(' : ')}
        </span>
      )}
    </Link>
  );
}

export function GameCards({ games }: { games: readonly GameSummary[] }): ReactNode {
  return (
    <ul className={styles.cards}>
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} />
        </li>
      ))}
    </ul>
  );
}
