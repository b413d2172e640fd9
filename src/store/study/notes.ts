import { type RawBuilder, type Selectable, type SelectQueryBuilder, type SqlBool, sql, type Updateable } from 'kysely';
import type { Note } from '../../cards/note.ts';
import { searchText } from '../../cards/search-text.ts';
import type { Db } from '../store.ts';
import type { Tables } from '../tables.ts';
import { published } from './published.ts';

export type NoteRow = Selectable<Tables['notes']>;

export interface StoredNote extends Note {
  readonly id: string;
  readonly deckId: string;
  readonly position: number;
}

/** The columns that change when a note is edited. */
export function noteColumns(note: Note): Pick<NoteRow, 'content' | 'tags' | 'search_text'> {
  return { content: JSON.stringify(note.content), tags: JSON.stringify(note.tags), search_text: searchText(note) };
}

export function noteRow(note: StoredNote, createdAt: number, importId: string | null = null): NoteRow {
  return {
    id: note.id,
    deck_id: note.deckId,
    position: note.position,
    guid: note.guid ?? null,
    ...noteColumns(note),
    import_id: importId,
    created_at: createdAt,
  };
}

export function toNote(row: NoteRow): StoredNote {
  return {
    id: row.id,
    deckId: row.deck_id,
    position: row.position,
    content: JSON.parse(row.content),
    tags: JSON.parse(row.tags),
    ...(row.guid !== null && { guid: row.guid }),
  };
}

/** At most 2,500 at a time. */
export async function insertNotes(db: Db, rows: readonly NoteRow[]): Promise<void> {
  if (rows.length > 0) await db.insertInto('notes').values(rows).execute();
}

export async function updateNote(db: Db, id: string, changes: Updateable<Tables['notes']>): Promise<void> {
  await db.updateTable('notes').set(changes).where('id', '=', id).execute();
}

/** Its cards and their reviews go with it. */
export function deleteNoteRow(db: Db, id: string): Promise<void> {
  return deleteNoteRows(db, [id]);
}

export async function deleteNoteRows(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('notes').where('id', 'in', ids).execute();
}

/** Deletes up to `limit` notes of a deck, and says how many went. */
export async function deleteSomeNotes(db: Db, deckId: string, limit: number): Promise<number> {
  const some = db.selectFrom('notes').select('id').where('deck_id', '=', deckId).limit(limit);
  return Number((await db.deleteFrom('notes').where('id', 'in', some).executeTakeFirstOrThrow()).numDeletedRows);
}

export async function nextPosition(db: Db, deckId: string): Promise<number> {
  const { last } = await db
    .selectFrom('notes')
    .select(sql<number | null>`max(position)`.as('last'))
    .where('deck_id', '=', deckId)
    .executeTakeFirstOrThrow();
  return (last ?? -1) + 1;
}

export function visibleNotes(db: Db): SelectQueryBuilder<Tables, 'notes' | 'decks', object> {
  return db.selectFrom('notes').innerJoin('decks', 'decks.id', 'notes.deck_id').where(published('notes'));
}

/** For paging through a deck in the order of position, then id. */
export function comesAfter({ position, id }: Pick<StoredNote, 'position' | 'id'>): RawBuilder<SqlBool> {
  return sql`(position, notes.id) > (${position}, ${id})`;
}

export async function noteById(db: Db, id: string): Promise<StoredNote | undefined> {
  const row = await visibleNotes(db).selectAll('notes').where('notes.id', '=', id).executeTakeFirst();
  return row && toNote(row);
}

/** In the order of `ids`. */
export async function notesById(db: Db, ids: readonly string[]): Promise<StoredNote[]> {
  if (ids.length === 0) return [];
  const rows = await visibleNotes(db).selectAll('notes').where('notes.id', 'in', ids).execute();
  return rows.map(toNote).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function noteByGuid(db: Db, deckId: string, guid: string): Promise<StoredNote | undefined> {
  const query = visibleNotes(db).selectAll('notes').where('deck_id', '=', deckId).where('guid', '=', guid);
  const row = await query.executeTakeFirst();
  return row && toNote(row);
}

export async function notesFrom(db: Db, deckId: string, position: number, limit: number): Promise<StoredNote[]> {
  const query = visibleNotes(db).selectAll('notes').where('deck_id', '=', deckId).where('position', '>=', position);
  return (await query.orderBy('position').limit(limit).execute()).map(toNote);
}

/** A deck's notes in order, a few hundred at a time. */
export async function* noteBatches(db: Db, deckId: string, size = 250): AsyncGenerator<StoredNote[]> {
  const inOrder = visibleNotes(db)
    .selectAll('notes')
    .where('deck_id', '=', deckId)
    .orderBy('position')
    .orderBy('notes.id')
    .limit(size);
  let rows = await inOrder.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows.map(toNote);
    // SQLite answers without waiting, so nothing else would get a turn until the whole deck was read.
    await new Promise(setImmediate);
    rows = await inOrder.where(comesAfter(last)).execute();
  }
}

/** Moves a note to another deck, with its cards and their reviews. */
export async function moveNote(db: Db, id: string, deckId: string, position: number): Promise<void> {
  await updateNote(db, id, { deck_id: deckId, position });
  await db.updateTable('cards').set({ deck_id: deckId, position }).where('note_id', '=', id).execute();
  const cards = db.selectFrom('cards').select('id').where('note_id', '=', id);
  await db.updateTable('reviews').set({ deck_id: deckId }).where('card_id', 'in', cards).execute();
}
