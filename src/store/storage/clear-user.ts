import { deleteRows } from '../delete-rows.ts';
import type { Db } from '../store.ts';

// Each deletes a short commit's worth of what a user has gathered, and says whether there was any.

const ofUser = { column: 'user_id', limit: 500 } as const;

export function clearSomeHangman(db: Db, userId: string): Promise<boolean> {
  return deleteRows(db, { ...ofUser, table: 'hangman_games', key: ['id'] }, userId);
}

export async function clearSomeKeeping(db: Db, userId: string): Promise<boolean> {
  return (
    (await deleteRows(db, { ...ofUser, table: 'kept_words', key: ['user_id', 'guid'] }, userId)) ||
    (await deleteRows(db, { ...ofUser, table: 'played_words', key: ['user_id', 'word'] }, userId)) ||
    (await deleteRows(db, { ...ofUser, table: 'reviewed_seats', key: ['user_id', 'review_id', 'seat'] }, userId)) ||
    deleteRows(db, { table: 'game_reviews', key: ['id'], column: 'uploader_id', limit: 50 }, userId)
  );
}
