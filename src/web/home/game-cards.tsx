import { ChevronRight, Layers, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DeckView } from '../../contract/decks.ts';
import type { GameSummary } from '../../contract/games.ts';
import { counted } from '../../core/text.ts';
import { useDailyStanding } from '../api/progress.ts';
import { timeAgo } from '../play/time-ago.ts';
import { describeStateBriefly, opponentsOf } from '../play/wording.ts';
import { Tile } from '../ui/tile.tsx';
import styles from './game-cards.module.css';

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
        <strong>{game.practice ? `Practice: ${opponents}` : opponents || 'Invitation'}</strong>{' '}
        <span>
          <span className={styles.state}>{describeStateBriefly(game)}</span> · {timeAgo(game.updatedAt, Date.now())}
          {game.rules === 'classic' && ' · classic'}
          {game.practice && ' · unranked'}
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

function wordingOf(decks: readonly DeckView[]): { title: string; detail: string } {
  const waiting = decks.filter(({ due }) => due > 0);
  const due = waiting.reduce((sum, deck) => sum + deck.due, 0);
  if (due > 0) return { title: `${counted(due, 'card')} due`, detail: waiting.map(({ name }) => name).join(', ') };
  if (decks.length > 0) return { title: 'Nothing due', detail: 'You are done for today.' };
  return { title: 'No cards yet', detail: 'Words you miss will land here.' };
}

export function CardsDue({ decks }: { decks: readonly DeckView[] }): ReactNode {
  const { title, detail } = wordingOf(decks);
  return (
    <Link href="/study" className={styles.card} data-waiting={decks.some(({ due }) => due > 0) || undefined}>
      <span className={styles.emblem}>
        <Layers size={22} />
      </span>
      <span className={styles.text}>
        <strong>{title}</strong> <span>{detail}</span>
      </span>
      <ChevronRight size={20} />
    </Link>
  );
}

const DAILY_STATES = { open: 'Find the best play', solved: 'Solved', missed: 'A new one comes tomorrow' };

export function DailyPuzzleCard(): ReactNode {
  const { state = 'open', streak = 0 } = useDailyStanding().data ?? {};
  return (
    <Link href="/daily" className={styles.card}>
      <span className={styles.emblem}>
        <Puzzle size={22} />
      </span>
      <span className={styles.text}>
        <strong>Daily puzzle</strong>{' '}
        <span>
          {DAILY_STATES[state]}
          {streak > 0 && ` · ${counted(streak, 'day')} in a row`}
        </span>
      </span>
      <ChevronRight size={20} />
    </Link>
  );
}
