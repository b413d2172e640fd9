import { type AliasedRawBuilder, type RawBuilder, sql } from 'kysely';
import type { UserRow } from '../accounts/users.ts';
import { prepared } from '../prepared.ts';
import type { Db } from '../store.ts';

/** In bytes. */
export interface StorageUse {
  /** Notes, their types, cards, reviews, pictures and sounds. */
  readonly decks: number;
  readonly uploads: number;
  readonly games: number;
}

export type UseRow = Pick<UserRow, 'is_owner'> & StorageUse;
type PlayerRow = Pick<UserRow, 'id' | 'name' | 'kind' | 'last_seen_at'> & UseRow;

/** A game is small and much like another, so it counts as a round figure. A crossword game's includes its review. */
const [CROSSWORD_BYTES, HANGMAN_BYTES] = [16_000, 400];

/** Each reads a total or an index, and none what is stored. A deck that is being cleared away counts no longer. */
const PARTS: Record<keyof StorageUse, RawBuilder<number>> = {
  decks: sql`(select coalesce(sum(bytes), 0) from decks join deck_sizes on deck_id = decks.id
      where owner_id = users.id and (hidden = 0 or import_id is not null))
    + (select coalesce(sum(octet_length(changes)), 0) from decks join deck_imports on deck_id = decks.id
      join import_changes on import_changes.import_id = deck_imports.id where owner_id = users.id)`,
  uploads: sql`(select coalesce(sum(300 + octet_length(content)), 0) from game_reviews where uploader_id = users.id)`,
  games: sql`(select count(*) from game_seats where user_id = users.id) * ${sql.lit(CROSSWORD_BYTES)}
    + (select count(*) from hangman_games where user_id = users.id) * ${sql.lit(HANGMAN_BYTES)}`,
};

function parts(): AliasedRawBuilder<number, keyof StorageUse>[] {
  return (['decks', 'uploads', 'games'] as const).map((part) => sql<number>`cast(${PARTS[part]} as bigint)`.as(part));
}

const useOf = prepared((db, { userId }: { userId: string }) =>
  db.selectFrom('users').select('is_owner').select(parts()).where('id', '=', userId),
);

export async function storageUseOf(db: Db, userId: string): Promise<UseRow> {
  return (await useOf(db, { userId }))[0] ?? { is_owner: 0, decks: 0, uploads: 0, games: 0 };
}

/** The next guests and accounts in the order of their ids. */
export function playersAfter(db: Db, id: string, limit: number): Promise<PlayerRow[]> {
  return db
    .selectFrom('users')
    .select(['id', 'name', 'kind', 'is_owner', 'last_seen_at'])
    .select(parts())
    .where('kind', '<>', 'classic')
    .where('deleted_at', 'is', null)
    .where('id', '>', id)
    .orderBy('id')
    .limit(limit)
    .execute();
}
