import type { ReactNode } from 'react';
import { useUser } from '../api/session.ts';
import { Checkbox } from '../ui/field.tsx';

/** Asks a guest whether their things should follow them. The form's field is `keep`. */
export function KeepGuestData({ byDefault }: { byDefault: boolean }): ReactNode {
  const user = useUser();
  if (!user?.isGuest) return null;
  return (
    <Checkbox
      name="keep"
      defaultChecked={byDefault}
      label={`Bring the games and cards I have here as ${user.name}`}
      hint="Only if both players are you. What you leave behind cannot be reached from this browser again."
    />
  );
}
