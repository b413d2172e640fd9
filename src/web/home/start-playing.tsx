import { Bot, Link2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { useGameRequest } from '../api/games.ts';
import { ensurePlayer } from '../api/session.ts';
import { LevelSelect, usePreferredLevel } from '../play/setup-fields.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import styles from './home.module.css';

export function StartPlaying(): ReactNode {
  const [level, setLevel] = usePreferredLevel();
  const start = useGameRequest(async () => {
    await ensurePlayer();
    return api.createGame({ seats: [{ kind: 'me' }, { kind: 'bot', level }] });
  });

  return (
    <div className={styles.start}>
      <Button variant="primary" size="large" icon={Bot} busy={start.isPending} onClick={() => start.mutate()}>
        Play the computer
      </Button>
      <LevelSelect label="The computer’s level" value={level} onChange={setLevel} />
      <ButtonLink icon={Link2} href="/games/new">
        Invite a friend
      </ButtonLink>
      <ButtonLink icon={Users} href="/games/new?with=local">
        Pass and play
      </ButtonLink>
    </div>
  );
}
