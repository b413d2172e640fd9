import { createHash } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import type { Note, NoteContent, NoteType, TemplateNote } from '../../cards/note.ts';
import type { Db } from '../store.ts';
import type { Tables } from '../tables/index.ts';

// A type can be far larger than its notes. So a deck stores it once, and in memory its notes share one object.

/** By hash. */
export type NoteTypes = Map<string, NoteType>;

/** Content as it is stored and sent between threads: a template note names its type by hash. */
export type LeanContent = NoteContent | (Omit<TemplateNote, 'type'> & { readonly type: string });

const hashes = new WeakMap<NoteType, string>();

export function typeHash(type: NoteType): string {
  const hash = hashes.get(type) ?? createHash('sha256').update(JSON.stringify(type)).digest('base64url');
  hashes.set(type, hash);
  return hash;
}

/** Leaves the keys in their order, on which the digests of copied notes depend. */
export function leanContent(content: NoteContent): LeanContent {
  return content.kind === 'template' ? { ...content, type: typeHash(content.type) } : content;
}

export function namedType(content: LeanContent): string | undefined {
  return content.kind === 'template' && typeof content.type === 'string' ? content.type : undefined;
}

export function wholeContent(content: LeanContent, types: NoteTypes): NoteContent {
  const hash = namedType(content);
  if (hash === undefined) return content as NoteContent;
  const type = types.get(hash);
  if (!type) throw new Error(`The note type ${hash} is missing.`);
  hashes.set(type, hash);
  return { ...content, type } as TemplateNote;
}

export function typesOf(notes: readonly Pick<Note, 'content'>[]): NoteTypes {
  const types: NoteTypes = new Map();
  for (const { content } of notes) if (content.kind === 'template') types.set(typeHash(content.type), content.type);
  return types;
}

/** Comes before writing notes of these types, while the deck is held. */
export async function storeNoteTypes(db: Db, deckId: string, types: NoteTypes): Promise<void> {
  if (types.size === 0) return;
  const inDeck = db.selectFrom('note_types').select('hash').where('deck_id', '=', deckId);
  const held = new Set((await inDeck.where('hash', 'in', [...types.keys()]).execute()).map(({ hash }) => hash));
  for (const [hash, type] of types) {
    if (held.has(hash)) continue;
    await db
      .insertInto('note_types')
      .values({ deck_id: deckId, hash, definition: JSON.stringify(type) })
      .execute();
  }
}

/** The types that these rows name. Those among `known` are not read again. */
export async function loadNoteTypes(
  db: Db,
  rows: readonly { deck_id: string; type_hash?: string | null }[],
  known?: NoteTypes,
): Promise<NoteTypes> {
  const types: NoteTypes = new Map();
  for (const { deck_id, type_hash: hash } of rows) {
    if (!hash || types.has(hash)) continue;
    const type = known?.get(hash) ?? (await noteTypeOf(db, deck_id, hash));
    if (type) types.set(hash, type);
  }
  return types;
}

async function noteTypeOf(db: Db, deckId: string, hash: string): Promise<NoteType | undefined> {
  const inDeck = db.selectFrom('note_types').select('definition').where('deck_id', '=', deckId);
  const row = await inDeck.where('hash', '=', hash).executeTakeFirst();
  return row && JSON.parse(row.definition);
}

/** Types that no note has. An import's changes may be about to use one, so its deck is left alone. */
function unusedTypes(db: Db): SelectQueryBuilder<Tables, 'note_types', object> {
  return db
    .selectFrom('note_types')
    .where('deck_id', 'not in', db.selectFrom('deck_imports').select('deck_id'))
    .where(({ not, exists, selectFrom }) => {
      const inDeck = selectFrom('notes').select('id').whereRef('notes.deck_id', '=', 'note_types.deck_id');
      return not(exists(inDeck.whereRef('type_hash', '=', 'note_types.hash')));
    });
}

export async function decksWithUnusedTypes(db: Db): Promise<string[]> {
  return (await unusedTypes(db).select('deck_id').distinct().execute()).map(({ deck_id }) => deck_id);
}

/** Deletes up to `limit` of them from a deck that is held, and says how many went. */
export async function deleteUnusedTypes(db: Db, deckId: string, limit: number): Promise<number> {
  const some = unusedTypes(db).select('hash').where('deck_id', '=', deckId).limit(limit);
  const deletion = db.deleteFrom('note_types').where('deck_id', '=', deckId).where('hash', 'in', some);
  return Number((await deletion.executeTakeFirstOrThrow()).numDeletedRows);
}
