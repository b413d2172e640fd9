import { sortTiles } from '../../crossword/tiles.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { keptRow, MISSED_WORDS, saveKeptRow } from '../../store/keeping/kept-words.ts';
import { isKeeping } from '../../store/keeping/learners.ts';
import type { Transaction } from '../../store/store.ts';
import type { KeptSource } from '../../store/tables/keeping.ts';
import type { App } from '../app.ts';
import { addNotes, makeDueAgain, specialDeck, specialNoteId } from '../study/index.ts';
import { meaningCard, type WordCard } from './word-cards.ts';

interface Miss {
  readonly card: WordCard;
  readonly source: KeptSource;
  /** The game or analysis. A word is missed once in each, however often it is reported. */
  readonly originId: string | null;
}

/** Taken before anything that a user has kept is read in order to change it. */
export function lockKeeping(tx: Transaction, userId: string): Promise<void> {
  return tx.lock(`keeping:${userId}`);
}

export function missedDeck(app: App, tx: Transaction, userId: string): Promise<{ id: string }> {
  return specialDeck(app, tx, userId, { special: MISSED_WORDS, name: 'Missed words' });
}

/** Adds a card to the user's "Missed words", or brings up the one that is there. */
export async function keepCard(
  app: App,
  tx: Transaction,
  userId: string,
  miss: Miss,
): Promise<'new' | 'again' | 'dropped'> {
  const { card, source, originId } = miss;
  await lockKeeping(tx, userId);
  const before = await keptRow(tx.db, userId, card.guid);
  if (before?.dropped && source !== 'tap') return 'dropped';
  const deck = await missedDeck(app, tx, userId);
  const noteId = await specialNoteId(tx, userId, MISSED_WORDS, card.guid);
  const isRepeat = originId !== null && before?.origin_id === originId;
  if (noteId && (isRepeat || source === 'mixed-in')) return 'again';

  if (noteId) await makeDueAgain(app, tx, userId, noteId, card.word);
  else await addNotes(app, tx, deck.id, [{ guid: card.guid, content: card.content, tags: [] }]);
  const history = noteId && before ? before : { word: card.word, source, times_missed: 0, times_used: 0 };
  await saveKeptRow(tx.db, {
    ...history,
    user_id: userId,
    guid: card.guid,
    letters: sortTiles(card.word),
    origin_id: originId,
    kept_at: app.now(),
    times_missed: history.times_missed + 1,
    dropped: 0,
  });
  await app.events.publish(tx, [userId], { type: 'words-kept' });
  return noteId ? 'again' : 'new';
}

/** Makes a card from the meaning of a word lost at Hangman, and says whether the user now has one. */
export async function keepLostWord(app: App, tx: Transaction, userId: string, word: string): Promise<boolean> {
  const lexicon = loadLexicon();
  const card = lexicon.isWholesome(word) ? meaningCard(word.toUpperCase(), lexicon) : undefined;
  if (!card || !(await isKeeping(tx.db, userId))) return false;
  return (await keepCard(app, tx, userId, { card, source: 'hangman', originId: null })) !== 'dropped';
}
