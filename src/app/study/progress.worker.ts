import { dayDate, streakOf } from '../../cards/study-day.ts';
import type { ProgressView } from '../../contract/study.ts';
import { readSqlite } from '../../store/sqlite/sqlite-store.ts';
import type { Db } from '../../store/store.ts';
import { cardStages, type DayOfReviews, dueByDay, reviewsByDay } from '../../store/study/statistics.ts';

const CALENDAR_DAYS = 53 * 7;
const FORECAST_DAYS = 30;

type Figures = Omit<ProgressView, 'targetRetention'>;

interface Question {
  readonly deckIds: readonly string[];
  readonly today: { readonly day: number; readonly reviewCutoff: number };
}

export async function figuresOf(db: Db, { deckIds, today }: Question): Promise<Figures> {
  const year = await reviewsByDay(db, deckIds, today.day - CALENDAR_DAYS + 1);
  const recentStreak = streakIn(year, today.day);
  return {
    today: dayDate(today.day),
    days: year.map(({ day, ...figures }) => ({ date: dayDate(day), ...figures })),
    streak: recentStreak < CALENDAR_DAYS - 1 ? recentStreak : streakIn(await reviewsByDay(db, deckIds, 0), today.day),
    forecast: await dueByDay(db, deckIds, today.reviewCutoff, FORECAST_DAYS),
    stages: await cardStages(db, deckIds),
  };
}

export function figuresOfFolder({ dataFolder, ...question }: Question & { dataFolder: string }): Promise<Figures> {
  return readSqlite(dataFolder, (db) => figuresOf(db, question));
}

function streakIn(days: readonly DayOfReviews[], today: number): number {
  return streakOf(new Set(days.map(({ day }) => day)), today);
}
