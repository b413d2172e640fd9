import { dayDate } from '../../cards/study-day.ts';
import { cardStages, type DayOfReviews, dueByDay, reviewsByDay, type Stages } from '../../store/study/statistics.ts';
import type { User } from '../accounts/user.ts';
import type { App } from '../app.ts';
import { chosenDecks } from './decks.ts';
import { settingsOf, todayAt } from './settings.ts';

const CALENDAR_DAYS = 53 * 7;
const FORECAST_DAYS = 30;

export interface Progress {
  readonly today: string;
  /** The days of the past year on which there were reviews. */
  readonly days: (Omit<DayOfReviews, 'day'> & { readonly date: string })[];
  /** Days in a row with a review, up to today or, if today's is still to come, yesterday. */
  readonly streak: number;
  readonly forecast: number[];
  readonly stages: Stages;
  readonly targetRetention: number;
}

export async function viewProgress(app: App, user: User, deckId?: string): Promise<Progress> {
  const { db } = app.store;
  const deckIds = (await chosenDecks(db, user.id, deckId)).map(({ id }) => id);
  const settings = await settingsOf(db, user.id);
  const today = todayAt(app.now(), settings);
  const year = await reviewsByDay(db, deckIds, today.day - CALENDAR_DAYS + 1);
  const recentStreak = streakOf(year, today.day);
  return {
    today: dayDate(today.day),
    days: year.map(({ day, ...figures }) => ({ date: dayDate(day), ...figures })),
    streak: recentStreak < CALENDAR_DAYS - 1 ? recentStreak : streakOf(await reviewsByDay(db, deckIds, 0), today.day),
    forecast: await dueByDay(db, deckIds, today.reviewCutoff, FORECAST_DAYS),
    stages: await cardStages(db, deckIds),
    targetRetention: settings.retention,
  };
}

function streakOf(days: readonly DayOfReviews[], today: number): number {
  const studied = new Set(days.map(({ day }) => day));
  const last = studied.has(today) ? today : today - 1;
  let streak = 0;
  while (studied.has(last - streak)) streak++;
  return streak;
}
