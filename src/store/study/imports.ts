import { type Selectable, sql } from 'kysely';
import type { Db } from '../store.ts';
import type { Tables } from '../tables/index.ts';
import { loadNoteTypes, type NoteTypes } from './note-types.ts';
import { notePages } from './notes.ts';

export type ImportRow = Selectable<Tables['deck_imports']>;

export async function insertImport(db: Db, row: ImportRow): Promise<void> {
  await db.insertInto('deck_imports').values(row).execute();
}

export function importById(db: Db, id: string): Promise<ImportRow | undefined> {
  return db.selectFrom('deck_imports').selectAll().where('id', '=', id).executeTakeFirst();
}

export function importIntoDeck(db: Db, deckId: string): Promise<ImportRow | undefined> {
  return db.selectFrom('deck_imports').selectAll().where('deck_id', '=', deckId).executeTakeFirst();
}

/** The imports of an owner whose process has died. */
export function lapsedImports(db: Db, ownerId: string, now: number): Promise<ImportRow[]> {
  const owned = db.selectFrom('deck_imports').innerJoin('decks', 'decks.id', 'deck_id').where('owner_id', '=', ownerId);
  return owned.selectAll('deck_imports').where('held_until', '<', now).execute();
}

export async function updateImport(
  db: Db,
  id: string,
  changes: Partial<Pick<ImportRow, 'state' | 'held_until'>>,
): Promise<void> {
  await db.updateTable('deck_imports').set(changes).where('id', '=', id).execute();
}

export async function deleteImport(db: Db, id: string): Promise<void> {
  await db.deleteFrom('deck_imports').where('id', '=', id).execute();
}

export async function stageChanges(db: Db, importId: string, number: number, changes: string): Promise<void> {
  await db.insertInto('import_changes').values({ import_id: importId, number, changes }).execute();
}

/** Removes an import's next batch of changes and gives it. */
export async function takeChanges(db: Db, importId: string): Promise<string | undefined> {
  const next = db
    .selectFrom('import_changes')
    .select('number')
    .where('import_id', '=', importId)
    .orderBy('number')
    .limit(1);
  const ofImport = db.deleteFrom('import_changes').where('import_id', '=', importId);
  return (await ofImport.where('number', 'in', next).returning('changes').executeTakeFirst())?.changes;
}

/** Hidden or not. */
export function deckOfImport(db: Db, { deck_id }: ImportRow): Promise<Selectable<Tables['decks']> | undefined> {
  return db.selectFrom('decks').selectAll().where('id', '=', deck_id).executeTakeFirst();
}

/** Deletes up to `limit` of the notes that an import wrote, the last first, and says how many went. */
export async function deleteImportedNotes(db: Db, { id, deck_id }: ImportRow, limit: number): Promise<number> {
  const imported = db.selectFrom('notes').select('id').where('deck_id', '=', deck_id).where('import_id', '=', id);
  const some = imported.orderBy('position', 'desc').limit(limit);
  return Number((await db.deleteFrom('notes').where('id', 'in', some).executeTakeFirstOrThrow()).numDeletedRows);
}

export async function deleteImportedMediaNames(db: Db, { id, deck_id }: ImportRow): Promise<void> {
  await db.deleteFrom('deck_media').where('deck_id', '=', deck_id).where('import_id', '=', id).execute();
}

/** Removes a name from a deck's media, and gives the hash that it led to. */
export async function takeMediaName(db: Db, deckId: string, name: string): Promise<string | undefined> {
  const named = db.deleteFrom('deck_media').where('deck_id', '=', deckId).where('name', '=', name);
  return (await named.returning('hash').executeTakeFirst())?.hash;
}

/** For each card of a note that is not new, by ordinal, the moments of its reviews. */
export type Studied = Record<number, number[] | undefined>;

async function studiedOf(db: Db, noteIds: readonly string[]): Promise<Map<string, Studied>> {
  const rows = await db
    .selectFrom('cards')
    .leftJoin('reviews', 'reviews.card_id', 'cards.id')
    .select(['note_id', 'ordinal', 'at'])
    .where('note_id', 'in', noteIds)
    .where(sql<boolean>`(cards.phase <> 'new' or review_count > 0)`)
    .execute();
  const byNote = new Map<string, Studied>();
  for (const { note_id, ordinal, at } of rows) {
    const studied = byNote.get(note_id) ?? {};
    studied[ordinal] ??= [];
    if (at !== null) studied[ordinal].push(at);
    byNote.set(note_id, studied);
  }
  return byNote;
}

/** A deck's notes as lines of JSON, a batch at a time. They are for another thread, so they are not parsed here. */
export async function* noteLines(
  db: Db,
  deckId: string,
  { withStudied }: { withStudied: boolean },
): AsyncGenerator<{ lines: string; types: NoteTypes }> {
  const known: NoteTypes = new Map();
  for await (const rows of notePages(db, deckId, withStudied ? 100 : 500)) {
    const types = await loadNoteTypes(db, rows, known);
    for (const [hash, type] of types) known.set(hash, type);
    const studied = withStudied
      ? await studiedOf(
          db,
          rows.map(({ id }) => id),
        )
      : undefined;
    const lines = rows.map(({ id, position, guid, content, tags }) => {
      const identity = JSON.stringify({ id, deckId, position, guid: guid ?? undefined, studied: studied?.get(id) });
      return `${identity.slice(0, -1)},"content":${content},"tags":${tags}}`;
    });
    yield { lines: lines.join('\n'), types };
  }
}
