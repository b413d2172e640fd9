import { Bot, Link2, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NewGame } from '../../server/api/games/schemas.ts';
import { api } from '../api/client.ts';
import { ensurePlayer } from '../api/session.ts';
import { useGameRequest } from '../game/game-query.ts';
import { LEVELS, type Level, preferredLevel, rememberLevel } from '../lobby/levels.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Select } from '../ui/field.tsx';
import styles from './home.module.css';

export function StartPlaying(): ReactNode {
  const [level, setLevel] = useState(preferredLevel);
  const start = useGameRequest(async () => {
    await ensurePlayer();
    return api.post('/games', { seats: [{ kind: 'me' }, { kind: 'bot', level }] } satisfies NewGame);
  });

  function chooseLevel(chosen: Level): void {
    setLevel(chosen);
    rememberLevel(chosen);
  }

  return (
    <div className={styles.start}>
      <Button variant="primary" size="large" icon={Bot} busy={start.isPending} onClick={() => start.mutate()}>
        Play the computer
      </Button>
      <Select
        label="The computer’s level"
        hideLabel
        value={level}
        onChange={(event) => chooseLevel(event.target.value as Level)}
      >
        {LEVELS.map(({ value, label, hint }) => (
          <option key={value} value={value}>
            {label}: {hint.toLowerCase()}
          </option>
        ))}
      </Select>
      <ButtonLink icon={Link2} href="/games/new">
        Invite a friend
      </ButtonLink>
      <ButtonLink icon={Users} href="/games/new?with=local">
        Pass and play
      </ButtonLink>
    </div>
  );
}
