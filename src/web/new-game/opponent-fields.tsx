import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Level, LevelSelect } from '../play/setup-fields.tsx';
import { IconButton } from '../ui/button.tsx';
import { Choice, TextField } from '../ui/field.tsx';
import styles from './opponent-fields.module.css';

/** One other seat of a new game. It keeps what was entered for each kind, so that switching loses nothing. */
export interface Opponent {
  readonly id: number;
  readonly kind: 'open' | 'local' | 'bot';
  readonly level: Level;
  readonly name: string;
}

export const OPPONENT_KINDS = [
  { value: 'open', label: 'Friend', hint: 'by link' },
  { value: 'local', label: 'Friend', hint: 'right here' },
  { value: 'bot', label: 'Computer', hint: 'six levels' },
] as const;

interface OpponentProps {
  readonly label: string;
  readonly opponent: Opponent;
  readonly onChange: (opponent: Opponent) => void;
  readonly onRemove: (() => void) | undefined;
}

export function OpponentFields({ label, opponent, onChange, onRemove }: OpponentProps): ReactNode {
  return (
    <div className={styles.opponent}>
      <Choice
        label={label}
        value={opponent.kind}
        options={OPPONENT_KINDS}
        onChange={(kind) => onChange({ ...opponent, kind })}
      />
      {opponent.kind === 'bot' && (
        <LevelSelect
          label={`${label}’s level`}
          value={opponent.level}
          onChange={(level) => onChange({ ...opponent, level })}
        />
      )}
      {opponent.kind === 'local' && (
        <TextField
          label={`${label}’s name`}
          hideLabel
          placeholder="Their name"
          hint="You take turns on this device. Each rack stays hidden until its player asks for it."
          value={opponent.name}
          maxLength={40}
          autoComplete="off"
          onChange={(event) => onChange({ ...opponent, name: event.target.value })}
        />
      )}
      {onRemove && (
        <IconButton icon={X} size="small" label={`Remove ${label}`} className={styles.remove} onClick={onRemove} />
      )}
    </div>
  );
}
