import { type RawBuilder, type Selectable, type SelectQueryBuilder, type SqlBool, sql, type Updateable } from 'kysely';
import type { Note } from '../../cards/note.ts';
import { searchText } from '../../cards/search-text.ts';
import type { Db } from '../store.ts';
import type { Tables } from '../tables/index.ts';
import { withinBytes } from '../within-bytes.ts';
import { leanContent, loadNoteTypes, type NoteTypes, storeNoteTypes, typeHash, wholeContent } from './note-types.ts';
import { published } from './published.ts';

export type NoteRow = Selectable<Tables['notes']>;

export interface StoredNote extends Note {
  readonly id: string;
  readonly deckId: string;
  readonly position: number;
}

/** Of content, in one page of a deck's notes. A larger note has a page to itself. */
const PAGE_BYTES = 2 ** 20;
const NOTES_PER_READ = 25;

export const noteSize = sql<number>`octet_length(content) + octet_length(tags)`.as('size');

/** The columns that change when a note is edited. Its type is stored apart: see `storeNoteTypes`. */
export function noteColumns(note: Note): Pick<NoteRow, 'content' | 'type_hash' | 'tags' | 'search_text'> {
  const { content, tags } = note;
  return {
    content: JSON.stringify(leanContent(content)),
    type_hash: content.kind === 'template' ? typeHash(content.type) : null,
    tags: JSON.stringify(tags),
    search_text: searchText(note),
  };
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

export async function toNotes(db: Db, rows: readonly NoteRow[]): Promise<StoredNote[]> {
  return withTypes(rows, await loadNoteTypes(db, rows));
}

function withTypes(rows: readonly NoteRow[], types: NoteTypes): StoredNote[] {
  // A type is missing only if its notes were deleted after they were read.
  const surviving = rows.filter(({ type_hash }) => type_hash === null || types.has(type_hash));
  return surviving.map((row) => ({
    id: row.id,
    deckId: row.deck_id,
    position: row.position,
    content: wholeContent(JSON.parse(row.content), types),
    tags: JSON.parse(row.tags),
    ...(row.guid !== null && { guid: row.guid }),
  }));
}

/** At most 2,500 at a time. */
export async function insertNotes(db: Db, rows: readonly NoteRow[]): Promise<void> {
  if (rows.length > 0) await db.insertInto('notes').values(rows).execute();
}

export async function updateNote(db: Db, id: string, changes: Updateable<Tables['notes']>): Promise<void> {
  await db.updateTable('notes').set(changes).where('id', '=', id).execute();
}

/** Their cards and reviews go with them. */
export async function deleteNoteRows(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('notes').where('id', 'in', ids).execute();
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
  return (await notesById(db, [id]))[0];
}

/** In the order of `ids`. It pauses between reads of a long list, so a transaction asks for only a few. */
export async function notesById(db: Db, ids: readonly string[]): Promise<StoredNote[]> {
  const notes: StoredNote[] = [];
  for (let at = 0; at < ids.length; at += NOTES_PER_READ) {
    if (at > 0) await new Promise(setImmediate);
    const some = visibleNotes(db).where('notes.id', 'in', ids.slice(at, at + NOTES_PER_READ));
    notes.push(...(await toNotes(db, await some.selectAll('notes').execute())));
  }
  return notes.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function noteByGuid(db: Db, deckId: string, guid: string): Promise<StoredNote | undefined> {
  const query = visibleNotes(db).selectAll('notes').where('deck_id', '=', deckId).where('guid', '=', guid);
  return (await toNotes(db, await query.limit(1).execute()))[0];
}

export async function notesByGuidStart(db: Db, deckId: string, start: string, limit: number): Promise<StoredNote[]> {
  const query = visibleNotes(db).selectAll('notes').where('deck_id', '=', deckId).where('guid', 'like', `${start}%`);
  return toNotes(db, await query.limit(limit).execute());
}

export async function notesFrom(db: Db, deckId: string, position: number, limit: number): Promise<StoredNote[]> {
  const query = visibleNotes(db).select('notes.id').where('deck_id', '=', deckId).where('position', '>=', position);
  const rows = await query.orderBy('position').limit(limit).execute();
  return notesById(
    db,
    rows.map(({ id }) => id),
  );
}

/** A deck's rows in order, up to `size` at a time, and fewer if they are long. */
export async function* notePages(db: Db, deckId: string, size: number): AsyncGenerator<NoteRow[]> {
  const inOrder = visibleNotes(db).where('deck_id', '=', deckId).orderBy('position').orderBy('notes.id');
  for (let rest = inOrder; ; ) {
    const { length } = withinBytes(await rest.select(noteSize).limit(size).execute(), PAGE_BYTES);
    const rows = await rest.selectAll('notes').limit(length).execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    // SQLite answers without waiting, so nothing else would get a turn until the whole deck was read.
    await new Promise(setImmediate);
    rest = inOrder.where(comesAfter(last));
  }
}

/** A deck's notes in order, a few hundred at a time. */
export async function* noteBatches(db: Db, deckId: string, size = 250): AsyncGenerator<StoredNote[]> {
  let types: NoteTypes | undefined;
  for await (const rows of notePages(db, deckId, size)) {
    types = await loadNoteTypes(db, rows, types);
    yield withTypes(rows, types);
  }
}

/** Moves a note to another deck, with its cards and their reviews. */
export async function moveNote(db: Db, id: string, deckId: string, position: number): Promise<void> {
  const rows = await db.selectFrom('notes').select(['deck_id', 'type_hash']).where('id', '=', id).execute();
  await storeNoteTypes(db, deckId, await loadNoteTypes(db, rows));
  await updateNote(db, id, { deck_id: deckId, position });
  await db.updateTable('cards').set({ deck_id: deckId, position }).where('note_id', '=', id).execute();
  const cards = db.selectFrom('cards').select('id').where('note_id', '=', id);
  await db.updateTable('reviews').set({ deck_id: deckId }).where('card_id', 'in', cards).execute();
}
