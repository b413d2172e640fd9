import { createHash } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import type { MediaFile } from '../../cards/parsed-deck.ts';
import type { Db, Transaction } from '../store.ts';
import type { Tables } from '../tables/index.ts';
import { withinBytes } from '../within-bytes.ts';
import { published } from './published.ts';

export type MediaRow = Selectable<Tables['media']>;
export type MediaNameRow = Selectable<Tables['deck_media']>;

/** Held while a file gains a name or unnamed files go, so that neither sees the other half done. */
const MEDIA_LOCK = 'media';
/** Keeps a statement under both databases' limits on parameters. */
const NAMES_PER_QUERY = 1000;
const BYTES_PER_DELETION = 4 * 2 ** 20;

export function mediaHash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Stores a file under a name in a deck. A name that the deck already has now leads to this file, at once. */
export async function putMedia(
  tx: Transaction,
  deckId: string,
  { name, mediaType, bytes }: MediaFile,
  importId: string | null = null,
): Promise<void> {
  const hash = mediaHash(bytes);
  await tx.lock(MEDIA_LOCK);
  const insert = tx.db.insertInto('media').values({ hash, media_type: mediaType, bytes });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
  await nameMedia(tx, { deck_id: deckId, name, hash, import_id: importId });
}

export async function nameMedia(tx: Transaction, row: MediaNameRow): Promise<void> {
  await tx.lock(MEDIA_LOCK);
  const insert = tx.db.insertInto('deck_media').values(row);
  await insert
    .onConflict((conflict) => conflict.columns(['deck_id', 'name']).doUpdateSet({ hash: row.hash }))
    .execute();
}

/** The hash of each of these names that the deck has. */
export async function mediaHashes(db: Db, deckId: string, names: readonly string[]): Promise<Map<string, string>> {
  const inDeck = db
    .selectFrom('deck_media')
    .innerJoin('decks', 'decks.id', 'deck_media.deck_id')
    .select(['deck_media.name', 'hash'])
    .where('deck_id', '=', deckId)
    .where(published('deck_media'));
  const hashes = new Map<string, string>();
  for (let start = 0; start < names.length; start += NAMES_PER_QUERY) {
    const rows = await inDeck.where('deck_media.name', 'in', names.slice(start, start + NAMES_PER_QUERY)).execute();
    for (const { name, hash } of rows) hashes.set(name, hash);
  }
  return hashes;
}

/** A file, if it is in one of the owner's decks. */
export function mediaOfOwner(db: Db, ownerId: string, hash: string): Promise<MediaRow | undefined> {
  const uses = db
    .selectFrom('deck_media')
    .innerJoin('decks', 'decks.id', 'deck_media.deck_id')
    .select('hash')
    .where('hash', '=', hash)
    .where('owner_id', '=', ownerId)
    .where('hidden', '=', 0)
    .where(published('deck_media'));
  return db.selectFrom('media').selectAll().where('hash', '=', hash).where('hash', 'in', uses).executeTakeFirst();
}

/** Deletes up to `limit` files that no deck names, fewer if they are large, and says how many went. */
export async function deleteUnusedMedia(tx: Transaction, limit: number): Promise<number> {
  await tx.lock(MEDIA_LOCK);
  const unused = await tx.db
    .selectFrom('media')
    .select(['hash', sql<number>`octet_length(bytes)`.as('size')])
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('deck_media').select('name').whereRef('deck_media.hash', '=', 'media.hash'))),
    )
    .limit(limit)
    .execute();
  const hashes = withinBytes(unused, BYTES_PER_DELETION).map(({ hash }) => hash);
  if (hashes.length > 0) await tx.db.deleteFrom('media').where('hash', 'in', hashes).execute();
  return hashes.length;
}

export function mediaNamesOf(db: Db, deckId: string): Promise<MediaNameRow[]> {
  return db
    .selectFrom('deck_media')
    .innerJoin('decks', 'decks.id', 'deck_media.deck_id')
    .selectAll('deck_media')
    .where('deck_id', '=', deckId)
    .where(published('deck_media'))
    .orderBy('deck_media.name')
    .execute();
}
