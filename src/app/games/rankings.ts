import type { Rankings } from '../../contract/games.ts';
import { tallyOf, topPlayers } from '../../store/games/tallies.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { tallyFor } from './outcomes.ts';

const PLACES = 100;

export async function showRankings(app: App, user: User): Promise<Rankings> {
  const top = await topPlayers(app.store.db, PLACES);
  return {
    rankings: top.map(({ id, ...record }) => ({ ...record, isYou: id === user.id })),
    you: (await tallyOf(app.store.db, user.id)) ?? tallyFor(null),
  };
}
