import { counted } from '../core/text.ts';
export const GRADES = [1, 2, 3, 4] as const;

export type Grade = (typeof GRADES)[number];

export const GRADE_NAMES: Record<Grade, string> = { 1: 'Again', 2: 'Hard', 3: 'Good', 4: 'Easy' };

/** A wait, short enough for a button: `10 min`, `3 days`, `1.5 years`. */
export function describeWait(minutes: number): string {
  const days = Math.round(minutes / 1440);
  if (minutes < 59.5) return `${Math.max(1, Math.round(minutes))} min`;
  if (minutes < 1410) return amount(Math.round(minutes / 60), 'hour');
  if (days <= 100) return amount(days, 'day');
  return days < 365 ? amount(days / 30.44, 'month') : amount(days / 365.25, 'year');
}

function amount(count: number, unit: string): string {
  return counted(Math.round(count * 10) / 10, unit);
}
