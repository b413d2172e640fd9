import { setImmediate as nextTurn } from 'node:timers/promises';
import { WordkeepError } from '../../core/refusal.ts';
import { userById } from '../../store/accounts/users.ts';
import { playersAfter } from '../../store/storage/storage-use.ts';
import { toUser, type User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { describeStorage, type Storage } from './storage-limit.ts';

const PLAYERS_PER_READ = 100;

export interface Player extends User {
  readonly lastSeenAt: number;
  readonly storage: Storage;
}

export function requireOwner({ isOwner }: User): void {
  if (!isOwner) throw new WordkeepError('players-forbidden', "Only the table's owner can see and remove players.");
}

/** Every guest and account, those who store most first. */
export async function listPlayers(app: App): Promise<Player[]> {
  const players: Player[] = [];
  for (let isLast = false; !isLast; await nextTurn()) {
    const rows = await playersAfter(app.store.db, players.at(-1)?.id ?? '', PLAYERS_PER_READ);
    for (const row of rows) {
      players.push({ ...toUser(row), lastSeenAt: row.last_seen_at, storage: describeStorage(app, row) });
    }
    isLast = rows.length < PLAYERS_PER_READ;
  }
  return players.sort((a, b) => b.storage.bytes - a.storage.bytes || b.lastSeenAt - a.lastSeenAt);
}

/** A guest or an account other than the owner. */
export async function removablePlayer(app: App, id: string): Promise<User> {
  const row = await userById(app.store.db, id);
  if (!row || row.kind === 'classic') throw new WordkeepError('user-not-found', 'There is no such player.');
  if (row.is_owner) {
    throw new WordkeepError(
      'owner-conflict',
      'The owner cannot be removed. They can delete their own account on its page.',
    );
  }
  return toUser(row);
}
