import type { ReactNode } from 'react';
import { useUser } from '../api/session.ts';
import { TextField } from '../ui/field.tsx';

/** Asks a visitor what the others should call them. Someone who is signed in is not asked. */
export function YourName({ value, onChange }: { value: string; onChange: (name: string) => void }): ReactNode {
  if (useUser()) return null;
  return (
    <TextField
      label="Your name"
      hint="Leave it empty, and we will make one up."
      value={value}
      maxLength={40}
      autoComplete="nickname"
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
