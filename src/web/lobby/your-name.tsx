import type { ReactNode } from 'react';
import type { Me } from '../../server/api/accounts/schemas.ts';
import { api } from '../api/client.ts';
import { ME_KEY, queryClient } from '../api/query-client.ts';
import { ensurePlayer, useUser } from '../api/session.ts';
import { TextField } from '../ui/field.tsx';

/** Makes a guest of a visitor, and gives a guest the name from `YourName`, if one was typed. */
export async function playAs(typed: string): Promise<void> {
  const name = typed.trim();
  const user = await ensurePlayer(name);
  if (user.isGuest && name !== '' && name !== user.name) {
    queryClient.setQueryData(ME_KEY, await api.patch<Me>('/me', { name }));
  }
}

/** Asks what the others should call someone without an account, whose name may be one that was made up for them. */
export function YourName({ value, onChange }: { value: string; onChange: (name: string) => void }): ReactNode {
  const user = useUser();
  if (user && !user.isGuest) return null;
  return (
    <TextField
      label="Your name"
      placeholder={user?.name}
      hint={user ? `Leave it empty to stay ${user.name}.` : 'Leave it empty, and we will make one up.'}
      value={value}
      maxLength={40}
      autoComplete="nickname"
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
