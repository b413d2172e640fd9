import { loadLexicon } from '../../node/load-lexicon.ts';
import { isKeeping } from '../../store/keeping/learners.ts';
import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import { keepCard } from './missed-deck.ts';
import { meaningCard } from './word-cards.ts';

/** Makes a card from the meaning of a word lost at Hangman, and says whether the user now has one. */
export async function keepLostWord(app: App, tx: Transaction, userId: string, word: string): Promise<boolean> {
  const lexicon = loadLexicon();
  const card = lexicon.isWholesome(word) ? meaningCard(word.toUpperCase(), lexicon) : undefined;
  if (!card || !(await isKeeping(tx.db, userId))) return false;
  return (await keepCard(app, tx, userId, { card, source: 'hangman', originId: null })) !== 'dropped';
}
