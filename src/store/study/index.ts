import { type AliasedRawBuilder, type RawBuilder, sql } from 'kysely';

// What other areas' queries may know of decks.

export interface OwnNote {
  id: string;
  deck_id: string;
  guid: string | null;
  content: string;
  position: number;
  /** Of its deck. */
  special: string | null;
}

/** The notes in a user's decks, as the table `notes`. */
export function ownNotes(userId: string): AliasedRawBuilder<OwnNote, 'notes'> {
  return sql<OwnNote>`(
    select notes.id, deck_id, guid, content, position, special from notes join decks on decks.id = notes.deck_id
    where owner_id = ${userId} and hidden = 0)`.as('notes');
}

/** For a row of `ownNotes`: 1 if a card of it has left the learning steps, and else 0. */
export const isLearned: RawBuilder<number> = sql`case when exists (
  select 1 from cards where cards.note_id = notes.id and cards.phase = 'review') then 1 else 0 end`;

/** For a row of `ownNotes`. */
export const hasBeenStudied: RawBuilder<boolean> = sql`exists (
  select 1 from cards where cards.note_id = notes.id and cards.phase <> 'new')`;

/** The name of the deck whose id is in this column. It is null for a deck that is being deleted. */
export function deckNameOf(column: string): RawBuilder<string | null> {
  return sql`(select name from decks where decks.id = ${sql.ref(column)} and hidden = 0)`;
}

/** For a row of `users`. A deck that is being cleared away counts no longer. */
export const deckBytes: RawBuilder<number> = sql`
  (select coalesce(sum(bytes), 0) from decks join deck_sizes on deck_id = decks.id
    where owner_id = users.id and (hidden = 0 or import_id is not null))
  + (select coalesce(sum(octet_length(changes)), 0) from decks join deck_imports on deck_id = decks.id
    join import_changes on import_changes.import_id = deck_imports.id where owner_id = users.id)`;
