import type { Table } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import { drawAtRandom } from '../../crossword/tiles.ts';
import type { Db } from '../../store/store.ts';
import type { App } from '../app.ts';
import { lexiconFor } from '../word-lists/index.ts';

/** The bag's randomness and the words that a move in this game is judged by. */
export async function tableFor(app: App, db: Db, { setup: { ruleset, lexiconHash } }: Game): Promise<Table> {
  const lexicon = ruleset.checksWords && lexiconHash ? await lexiconFor(app, db, lexiconHash) : undefined;
  return { draw: drawAtRandom(app.random), lexicon };
}

/** Only the classic API's games have no word list, and they have no bots, hints or meanings either. */
export function wordListOf({ setup }: Game): string {
  if (setup.lexiconHash) return setup.lexiconHash;
  throw new Error('The game has no word list.');
}
