import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Input, Reply } from '../../contract/contract.ts';
import { refusalError } from '../../core/refusal.ts';
import { playersAfter } from '../../store/storage/storage-use.ts';
import { closeAccount, findPlayer, nameKey, toUser, type User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { describeStorage } from './storage-limit.ts';

const PLAYERS_PER_READ = 100;

type Player = Reply<'listPlayers'>['players'][number];

export async function listPlayers(
  app: App,
  user: User,
  { search, offset, limit }: Input<'listPlayers'>,
): Promise<Reply<'listPlayers'>> {
  requireOwner(user);
  const part = nameKey(search);
  const found = (await allPlayers(app)).filter(({ name }) => nameKey(name).includes(part));
  return { total: found.length, players: found.slice(offset, offset + limit) };
}

export async function removePlayer(app: App, user: User, { id }: Input<'removePlayer'>): Promise<void> {
  requireOwner(user);
  await closeAccount(app, await removablePlayer(app, id));
}

function requireOwner({ isOwner }: User): void {
  if (!isOwner) throw refusalError('players-forbidden');
}

/** Every guest and account, those who store most first. */
export async function allPlayers(app: App): Promise<Player[]> {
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
  const player = await findPlayer(app.store.db, id);
  if (!player) throw refusalError('user-not-found/player');
  if (player.isOwner) throw refusalError('owner-conflict');
  return player;
}
