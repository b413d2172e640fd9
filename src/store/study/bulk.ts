import { CompiledQuery, type Selectable } from 'kysely';
import type { Transaction } from '../store.ts';
import type { Tables } from '../tables/index.ts';
import { storeNoteTypes, typesOf } from './note-types.ts';
import { noteColumns, type StoredNote } from './notes.ts';

// Building a query for each row took longer than running it, so these statements are written out.

/** SQLite keeps each statement prepared, so they should be few and small. PostgreSQL pays for each round trip. */
const ROWS_PER_STATEMENT = { sqlite: 25, postgres: 1000 };

async function withValues(
  tx: Transaction,
  rows: readonly object[],
  statement: (values: string) => string,
): Promise<void> {
  const size = ROWS_PER_STATEMENT[tx.dialect];
  const columns = Object.keys(rows[0] ?? {});
  const marks = (row: number): string[] =>
    columns.map((_, column) => (tx.dialect === 'sqlite' ? '?' : `$${row * columns.length + column + 1}`));
  const sqlFor = (length: number): string =>
    statement(Array.from({ length }, (_, row) => `(${marks(row).join()})`).join());
  const full = rows.length >= size ? sqlFor(size) : '';
  for (let start = 0; start < rows.length; start += size) {
    const some = rows.slice(start, start + size) as Record<string, unknown>[];
    const parameters: unknown[] = [];
    for (const row of some) for (const column of columns) parameters.push(row[column]);
    await tx.db.executeQuery(CompiledQuery.raw(some.length === size ? full : sqlFor(some.length), parameters));
  }
}

/** A row that is already there is left as it is. */
export function insertMany<Table extends 'notes' | 'cards' | 'reviews'>(
  tx: Transaction,
  table: Table,
  rows: readonly Selectable<Tables[Table]>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).map((column) => `"${column}"`);
  return withValues(
    tx,
    rows,
    (values) => `insert into ${table} (${columns.join()}) values ${values} on conflict do nothing`,
  );
}

/** The notes are of one deck. */
export async function updateManyNotes(tx: Transaction, notes: readonly StoredNote[]): Promise<void> {
  if (notes[0]) await storeNoteTypes(tx.db, notes[0].deckId, typesOf(notes));
  await withValues(
    tx,
    notes.map((note) => {
      const { content, tags, search_text, type_hash } = noteColumns(note);
      return { id: note.id, guid: note.guid ?? null, content, tags, search_text, type_hash };
    }),
    (values) => `update notes set guid = column2, content = column3, tags = column4, search_text = column5,
      type_hash = column6
      from (values ${values}) as changed where id = column1`,
  );
}
