import { DAY_MS, HOUR_MS, MINUTE_MS } from '../core/time.ts';

/** A late evening's study belongs to the day that it ends. */
const TURNS_AT_MS = 4 * HOUR_MS;

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  const format = offsetFormats.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(key, format);
  return format;
}

/** How far the zone's clocks are ahead of UTC at a moment. */
function offsetMs(time: number, timeZone: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(offsetFormat(timeZone).format(time)) ?? [];
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS);
}

export function isTimeZone(name: string): boolean {
  try {
    offsetFormat(name);
    return true;
  } catch {
    return false;
  }
}

/** The study day that a moment falls in, counted from 1 January 1970. It turns at 4 am on the learner's clock. */
export function studyDay(time: number, timeZone: string): number {
  return Math.floor((time + offsetMs(time, timeZone) - TURNS_AT_MS) / DAY_MS);
}

export function dayStart(day: number, timeZone: string): number {
  const onTheClock = day * DAY_MS + TURNS_AT_MS;
  // The clocks may change that night, so the first offset only finds the moment at which to ask for the right one.
  const guess = onTheClock - offsetMs(onTheClock, timeZone);
  const start = onTheClock - offsetMs(guess, timeZone);
  return studyDay(start, timeZone) === day ? start : guess;
}

/**
 * A card in review is due on a day if its due time is before this. That is the day whose start is nearest, so a card
 * keeps its date when it was scheduled in another time zone or by another program.
 */
export function dueCutoff(day: number, timeZone: string): number {
  return dayStart(day, timeZone) + DAY_MS / 2;
}

/** `2016-05-10`. */
export function dayDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** How many of the days are in a row, up to today or, if today's turn is still to come, yesterday. */
export function streakOf(days: ReadonlySet<number>, today: number): number {
  const last = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}
