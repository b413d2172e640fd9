import { deleteRows } from '../delete-rows.ts';
import type { Db } from '../store.ts';
import { withinBytes } from '../within-bytes.ts';
import { deleteDeckRow } from './decks.ts';
import { deleteNoteRows, noteSize } from './notes.ts';

const ROWS = 500;
const BYTES = 4 * 2 ** 20;

/** Deletes as much of a deck as makes a short commit, and last the deck itself. Says whether any of it is left. */
export async function clearSomeOfDeck(db: Db, deckId: string): Promise<boolean> {
  const ofDeck = { column: 'deck_id', limit: ROWS } as const;
  // Each table comes before those that it refers to, so that no deletion cascades into many more.
  const hadSmallRows =
    (await deleteRows(db, { ...ofDeck, table: 'reviews', key: ['card_id', 'number'] }, deckId)) ||
    (await deleteRows(db, { ...ofDeck, table: 'cards', key: ['id'] }, deckId)) ||
    (await deleteRows(db, { ...ofDeck, table: 'copied_notes', key: ['deck_id', 'original_id'] }, deckId)) ||
    (await deleteRows(db, { ...ofDeck, table: 'deck_media', key: ['deck_id', 'name'] }, deckId));
  if (hadSmallRows) return true;
  const notes = await db
    .selectFrom('notes')
    .select(['id', noteSize])
    .where('deck_id', '=', deckId)
    .limit(ROWS)
    .execute();
  if (notes.length > 0) {
    await deleteNoteRows(
      db,
      withinBytes(notes, BYTES).map(({ id }) => id),
    );
    return true;
  }
  if (await deleteRows(db, { ...ofDeck, table: 'note_types', key: ['deck_id', 'hash'], limit: 10 }, deckId))
    return true;
  await deleteDeckRow(db, deckId);
  return false;
}

/** Takes decks from their owner's sight and ends their links and imports. What they hold is yet to be cleared. */
export async function hideDecks(db: Db, column: 'id' | 'owner_id', value: string): Promise<void> {
  const hidden = { hidden: 1, special: null, share_token: null, import_id: null };
  await db.updateTable('decks').set(hidden).where(column, '=', value).execute();
}

/** Hidden or not. */
export async function anyDeckOf(db: Db, ownerId: string): Promise<string | undefined> {
  return (
    await db.selectFrom('decks').select('id').where('owner_id', '=', ownerId).orderBy('id').limit(1).executeTakeFirst()
  )?.id;
}
