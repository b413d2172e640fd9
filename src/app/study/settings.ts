import { dayStart, dueCutoff, isTimeZone, studyDay } from '../../cards/study-day.ts';
import { DEFAULT_SETTINGS, type StudySettings } from '../../cards/study-settings.ts';
import type { Input } from '../../contract/contract.ts';
import type { SettingsView } from '../../contract/study.ts';
import { refusalError } from '../../core/refusal.ts';
import { MINUTE_MS } from '../../core/time.ts';
import type { Db } from '../../store/store.ts';
import type { Today } from '../../store/study/queue.ts';
import { storedSettings, storeSettings } from '../../store/study/settings.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';

/** With nothing else to study, a card that is due this soon is shown rather than waited for. */
const LEARN_AHEAD_MS = 20 * MINUTE_MS;

const systemZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
/** Until their browser says otherwise, learners are taken to be where the server is. */
const defaults = { ...DEFAULT_SETTINGS, ...(systemZone && isTimeZone(systemZone) && { timeZone: systemZone }) };

export async function settingsOf(db: Db, userId: string): Promise<StudySettings> {
  return (await storedSettings(db, userId)) ?? defaults;
}

export async function viewStudySettings(app: App, user: User): Promise<SettingsView> {
  const stored = await storedSettings(app.store.db, user.id);
  return { ...(stored ?? defaults), saved: stored !== undefined };
}

export async function changeStudySettings(
  app: App,
  user: User,
  changes: Input<'changeStudySettings'>,
): Promise<StudySettings> {
  if (changes.timeZone !== undefined && !isTimeZone(changes.timeZone)) throw refusalError('bad-time-zone');
  return app.store.write(async (tx) => {
    await tx.lock(`study-settings:${user.id}`);
    const settings = { ...(await settingsOf(tx.db, user.id)), ...changes };
    await storeSettings(tx.db, user.id, settings);
    return settings;
  });
}

export function todayAt(now: number, { timeZone, newPerDay, reviewsPerDay }: StudySettings): Today {
  const day = studyDay(now, timeZone);
  return {
    day,
    start: dayStart(day, timeZone),
    reviewCutoff: dueCutoff(day, timeZone),
    learningCutoff: now + LEARN_AHEAD_MS,
    newPerDay,
    reviewsPerDay,
  };
}
