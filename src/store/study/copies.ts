import type { Selectable } from 'kysely';
import type { Db } from '../store.ts';
import type { Tables } from '../tables.ts';

export type CopyRow = Selectable<Tables['copied_notes']>;

/** What a deck has copied of these notes, by the original's id. */
export async function copiesOf(db: Db, deckId: string, originalIds: readonly string[]): Promise<Map<string, CopyRow>> {
  const inDeck = db.selectFrom('copied_notes').selectAll().where('deck_id', '=', deckId);
  const rows = await inDeck.where('original_id', 'in', originalIds).execute();
  return new Map(rows.map((row) => [row.original_id, row]));
}

export async function recordCopies(db: Db, rows: readonly CopyRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('copied_notes')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['deck_id', 'original_id']).doUpdateSet(({ ref }) => ({
        content_digest: ref('excluded.content_digest'),
        tags_digest: ref('excluded.tags_digest'),
      })),
    )
    .execute();
}
