import type { App } from '../app.ts';
import { currentGames, loadGame, type StoredGame } from '../games/index.ts';

export async function runningGames(app: App, userId: string): Promise<StoredGame[]> {
  const playing = (await currentGames(app, userId)).filter(({ status }) => status === 'playing');
  const games = await Promise.all(playing.map(({ id }) => loadGame(app, app.store.db, id)));
  return games.filter((stored) => stored !== undefined);
}
