import { type FormEvent, type ReactNode, useState } from 'react';
import { TextField } from '../ui/field.tsx';
import { layTyped } from './trial-move.ts';
import type { Drafting } from './use-draft.ts';

interface TypedMoveProps {
  readonly drafting: Drafting;
  /** Resolves to whether the move was taken. If it was not, the text stays to be mended. */
  readonly onSubmit: (text: string) => Promise<boolean>;
  readonly error?: string | undefined;
}

/** A box for a move in notation. The play appears on the board as it is typed. */
export function TypedMove({ drafting: { ruleset, update }, onSubmit, error }: TypedMoveProps): ReactNode {
  const [text, setText] = useState('');

  function onChange(typed: string): void {
    setText(typed);
    update((now) => layTyped(ruleset, now, typed));
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() && (await onSubmit(text))) setText((now) => (now === text ? '' : now));
  }

  return (
    <form onSubmit={submit}>
      <TextField
        label="Type a move"
        hideLabel
        placeholder="Type a move, such as 8H WORD"
        value={text}
        error={error}
        maxLength={80}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        data-autofocus
        onChange={(event) => onChange(event.target.value)}
      />
    </form>
  );
}
