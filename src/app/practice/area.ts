import { takingTurns } from '../../node/take-turns.ts';
import { handOverPractice, practiceGameIds } from '../../store/practice/practice-games.ts';
import type { App, Area } from '../app.ts';
import type { GameHooks } from '../games/index.ts';
import { arrangeTurn } from './arranged-turn.ts';
import { viewPractice } from './practice-view.ts';

/** A record is deleted with its game. */
export const practiceArea: Area & GameHooks = {
  arrangeTurn,
  mergeUser: (_app, tx, guestId, accountId) => handOverPractice(tx.db, guestId, accountId),
  exportUser: async (app, userId) => ({ practiceGames: practiceGames(app, userId) }),
};

async function* practiceGames(app: App, userId: string): AsyncGenerator<object> {
  for await (const id of takingTurns(await practiceGameIds(app.store.db, userId))) {
    const { found, missed } = await viewPractice(app, { id: userId }, { id });
    yield { gameId: id, found, missed };
  }
}
