import type { Db } from '../store.ts';

export function worthRow(db: Db, hash: string): Promise<{ worth: string | null } | undefined> {
  return db.selectFrom('word_worth').select('worth').where('lexicon_hash', '=', hash).executeTakeFirst();
}

/** Says whether the caller is the first, and so the one to have the list measured. */
export async function claimWorth(db: Db, hash: string): Promise<boolean> {
  const insert = db.insertInto('word_worth').values({ lexicon_hash: hash, worth: null });
  const claimed = insert.onConflict((conflict) => conflict.doNothing()).returning('lexicon_hash');
  return (await claimed.execute()).length > 0;
}

export async function saveWorth(db: Db, hash: string, worth: string): Promise<void> {
  await db.updateTable('word_worth').set({ worth }).where('lexicon_hash', '=', hash).execute();
}
