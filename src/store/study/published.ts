import { type RawBuilder, type SqlBool, sql } from 'kysely';

/** Leaves out the rows of an import that is still running. The query must have the row's deck as `decks`. */
export function published(table: 'notes' | 'cards' | 'deck_media'): RawBuilder<SqlBool> {
  const importId = sql.ref(`${table}.import_id`);
  return sql`(decks.import_id is null or ${importId} is null or ${importId} <> decks.import_id)`;
}
