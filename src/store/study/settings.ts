import type { StudySettings } from '../../cards/study-settings.ts';
import type { Db } from '../store.ts';

export function storedSettings(db: Db, userId: string): Promise<StudySettings | undefined> {
  return db
    .selectFrom('study_settings')
    .select([
      'retention',
      'new_per_day as newPerDay',
      'reviews_per_day as reviewsPerDay',
      'max_interval_days as maxIntervalDays',
      'time_zone as timeZone',
    ])
    .where('user_id', '=', userId)
    .executeTakeFirst();
}

export async function storeSettings(db: Db, userId: string, settings: StudySettings): Promise<void> {
  const columns = {
    retention: settings.retention,
    new_per_day: settings.newPerDay,
    reviews_per_day: settings.reviewsPerDay,
    max_interval_days: settings.maxIntervalDays,
    time_zone: settings.timeZone,
  };
  await db
    .insertInto('study_settings')
    .values({ user_id: userId, ...columns })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
    .execute();
}
