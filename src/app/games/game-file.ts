import { WordkeepError } from '../../core/refusal.ts';
import { makeGcg } from '../../crossword/gcg/make.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { wordListLabelOf } from './game-details.ts';
import { gameOf } from './stored-game.ts';

/** A GCG file shows every rack, so there is none until the game is over. */
export async function gameAsGcg(app: App, user: User, id: string): Promise<string> {
  const stored = await gameOf(app, app.store.db, user.id, id);
  if (stored.game.status !== 'over') {
    throw new WordkeepError('game-not-over', 'A game can be downloaded once it is over.');
  }
  return makeGcg(stored.game, { lexicon: (await wordListLabelOf(app, stored)).name });
}
