import { dayStart, streakOf, studyDay } from '../../cards/study-day.ts';
import type { Reply } from '../../contract/contract.ts';
import type { Db } from '../../store/store.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { puzzleTimesSince } from '../daily/index.ts';
import { moveTimesSince, recordsOf } from '../games/index.ts';
import { daysStudied, settingsOf } from '../study/index.ts';

/** Most streaks are short, so the days are read this far back at first, and further only while the streak goes on. */
const FIRST_WINDOW_DAYS = 16;
const WINDOW_GROWTH = 6;

export async function viewProgress(app: App, user: User): Promise<Reply<'viewProgress'>> {
  const { db } = app.store;
  const { timeZone } = await settingsOf(db, user.id);
  const today = studyDay(app.now(), timeZone);
  for (let window = FIRST_WINDOW_DAYS; ; window *= WINDOW_GROWTH) {
    const days = await activeDays(db, user.id, today - window, timeZone);
    const streak = streakOf(days, today);
    if (streak < window) return { streak, activeToday: days.has(today), records: await recordsOf(db, user.id) };
  }
}

async function activeDays(db: Db, userId: string, since: number, timeZone: string): Promise<Set<number>> {
  const start = dayStart(since, timeZone);
  const days = new Set(await daysStudied(db, userId, since));
  for (const times of [await moveTimesSince(db, userId, start), await puzzleTimesSince(db, userId, start)]) {
    // Finding a moment's day is slow, and the moments are in order.
    let dayEnd = 0;
    for (const time of times) {
      if (time < dayEnd) continue;
      const day = studyDay(time, timeZone);
      days.add(day);
      dayEnd = dayStart(day + 1, timeZone);
    }
  }
  return days;
}
