import type { UserRow } from '../../store/accounts/users.ts';

export interface User {
  readonly id: string;
  readonly name: string;
  /** A guest has no password, and a name that others may share. */
  readonly isGuest: boolean;
  readonly isOwner: boolean;
}

export function toUser(row: Pick<UserRow, 'id' | 'name' | 'kind' | 'is_owner'>): User {
  return { id: row.id, name: row.name, isGuest: row.kind === 'guest', isOwner: row.is_owner === 1 };
}
