import type { SelectQueryBuilder } from 'kysely';
import type { Db } from '../store.ts';
import { deckNameOf } from '../study/index.ts';
import type { Tables } from '../tables/index.ts';

type LinkRow = Tables['hangman_links'];

export interface StoredLink extends LinkRow {
  readonly owner_name: string;
  readonly deck_name: string | null;
}

/** A deck that is being deleted is hidden first, and so is its link. */
function visibleLinks(db: Db): SelectQueryBuilder<Tables, 'hangman_links', StoredLink> {
  const deckName = deckNameOf('hangman_links.deck_id');
  return db
    .selectFrom('hangman_links')
    .selectAll()
    .select((eb) => [
      eb
        .selectFrom('users')
        .select('name')
        .whereRef('users.id', '=', 'hangman_links.owner_id')
        .$asScalar()
        .as('owner_name'),
      deckName.as('deck_name'),
    ])
    .where((eb) => eb('deck_id', 'is', null).or(deckName, 'is not', null));
}

export function linkById(db: Db, id: string): Promise<StoredLink | undefined> {
  return visibleLinks(db).where('id', '=', id).executeTakeFirst();
}

/** Newest first. */
export function linksOf(db: Db, ownerId: string): Promise<StoredLink[]> {
  return visibleLinks(db).where('owner_id', '=', ownerId).orderBy('created_at', 'desc').execute();
}

export async function insertLink(db: Db, row: LinkRow): Promise<void> {
  await db.insertInto('hangman_links').values(row).execute();
}

export async function deleteLink(db: Db, id: string): Promise<void> {
  await db.deleteFrom('hangman_links').where('id', '=', id).execute();
}

export async function moveLinks(db: Db, fromUserId: string, toUserId: string): Promise<void> {
  await db.updateTable('hangman_links').set({ owner_id: toUserId }).where('owner_id', '=', fromUserId).execute();
}
