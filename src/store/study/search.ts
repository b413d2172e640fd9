import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { foldSearch } from '../../cards/search-text.ts';
import type { Db } from '../store.ts';
import { comesAfter, notesById, type StoredNote, toNotes, visibleNotes } from './notes.ts';

export interface NoteFilter {
  /** Every word must occur, in any order. */
  readonly search?: string;
  readonly tag?: string;
  readonly suspended?: boolean;
}

/** Unlike `like`, this has no wildcards, and treats letter case the same on both databases. */
function holds(column: RawBuilder<unknown>, text: string): RawBuilder<SqlBool> {
  return sql`replace(${column}, ${text}, '') <> ${column}`;
}

/** A search may stop in the middle of a word, where its last sigma is not the final one that it looks like. */
function holdsWord(word: string): RawBuilder<SqlBool> {
  const text = /[σς]/.test(word) ? sql`replace(search_text, 'ς', 'σ')` : sql.ref('search_text');
  return holds(text, word.replaceAll('ς', 'σ'));
}

function matches(db: Db, deckId: string, { search = '', tag, suspended }: NoteFilter): ReturnType<typeof visibleNotes> {
  let query = visibleNotes(db).where('notes.deck_id', '=', deckId);
  for (const word of foldSearch(search).split(' ').filter(Boolean)) query = query.where(holdsWord(word));
  if (tag) query = query.where(holds(sql.ref('tags'), JSON.stringify(tag)));
  if (suspended) {
    query = query.where(sql<SqlBool>`exists (select 1 from cards where note_id = notes.id and suspended = 1)`);
  }
  return query;
}

export async function searchNotes(
  db: Db,
  deckId: string,
  filter: NoteFilter,
  page: { offset: number; limit: number },
): Promise<{ total: number; notes: StoredNote[] }> {
  const query = matches(db, deckId, filter);
  const { total } = await query.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const rows = await query.selectAll('notes').orderBy('position').limit(page.limit).offset(page.offset).execute();
  return { total, notes: await toNotes(db, rows) };
}

/** The next notes that a search finds. Unlike a page, they do not shift when those before them stop matching. */
export async function matchesAfter(
  db: Db,
  deckId: string,
  filter: NoteFilter,
  last: StoredNote | undefined,
  limit: number,
): Promise<StoredNote[]> {
  const inOrder = matches(db, deckId, filter).selectAll('notes').orderBy('position').orderBy('notes.id').limit(limit);
  return toNotes(db, await (last ? inOrder.where(comesAfter(last)) : inOrder).execute());
}

/**
 * The notes around a position whose search text holds each of some words, none with `%`, `_` or a backslash. Those
 * that hold the whole phrase come first, and then the shortest.
 */
export async function notesHolding(
  db: Db,
  { deckId, position }: Pick<StoredNote, 'deckId' | 'position'>,
  { words, phrase }: { words: readonly string[]; phrase: string },
  { reach, limit }: { reach: number; limit: number },
): Promise<StoredNote[]> {
  let query = db
    .selectFrom('notes')
    .select('id')
    .where('deck_id', '=', deckId)
    .where('position', '>=', position - reach)
    .where('position', '<=', position + reach);
  for (const word of words) query = query.where('search_text', 'like', `%${word}%`);
  const hasPhrase = holds(sql`(' ' || search_text || ' ')`, ` ${phrase} `);
  const rows = await query.orderBy(hasPhrase, 'desc').orderBy(sql`length(search_text)`).limit(limit).execute();
  return notesById(
    db,
    rows.map(({ id }) => id),
  );
}

/** How many notes have each tag. */
export async function tagCounts(db: Db, deckId: string): Promise<Map<string, number>> {
  const rows = await visibleNotes(db)
    .select(['tags', sql<number>`count(*)`.as('notes')])
    .where('deck_id', '=', deckId)
    .where('tags', '<>', '[]')
    .groupBy('tags')
    .execute();
  const counts = new Map<string, number>();
  for (const { tags, notes } of rows) {
    for (const tag of JSON.parse(tags) as string[]) counts.set(tag, (counts.get(tag) ?? 0) + notes);
  }
  return counts;
}

/** In the deck's order, the notes that have a card which is not suspended. */
export async function unsuspendedNoteIds(db: Db, deckId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('cards')
    .select(['note_id', 'position'])
    .distinct()
    .where('deck_id', '=', deckId)
    .where('suspended', '=', 0)
    .orderBy('position')
    .execute();
  return rows.map((row) => row.note_id);
}
