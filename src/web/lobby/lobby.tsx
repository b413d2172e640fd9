import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { ConfirmEnding } from '../game/game-menu.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { TopBar } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import styles from './lobby.module.css';
import { SeatList } from './seat-list.tsx';

/** A game before its start: the invitation, and who has come so far. */
export function Lobby({ game }: { game: GameDetails }): ReactNode {
  const [cancelling, setCancelling] = useState(false);
  const back = { href: '/', label: 'Your games' };

  if (!game.invitation || game.status !== 'new') {
    return (
      <div className={styles.lobby}>
        <TopBar title="Game" back={back} />
        <EmptyState
          word="OFF"
          title="This game was cancelled"
          action={<ButtonLink href="/games/new">New game</ButtonLink>}
        >
          It ended before every seat was taken.
        </EmptyState>
      </div>
    );
  }
  return (
    <div className={styles.lobby}>
      <TopBar title="Waiting for players" back={back} />
      <div className="panel stack">
        <p>Send the link, or let a friend scan the code. The game starts when every seat is taken.</p>
        <CopyLink label="Invitation link" href={`/join/${game.invitation}`} />
        <div aria-live="polite">
          <SeatList seats={game.seats} />
        </div>
      </div>
      <Button variant="quiet" onClick={() => setCancelling(true)}>
        Cancel the game
      </Button>
      {cancelling && <ConfirmEnding game={game} ending="cancel" onClose={() => setCancelling(false)} />}
    </div>
  );
}
