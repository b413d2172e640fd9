import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayDate, dayStart, dueCutoff, isTimeZone, studyDay } from './study-day.ts';

const NEW_YORK = 'America/New_York';
const dateOf = (time: string, zone: string) => dayDate(studyDay(Date.parse(time), zone));

test('reviews at 23:50 and 00:10 UTC are on the same study day in New York', () => {
  expect(dateOf('2025-01-10T23:50Z', NEW_YORK)).toBe('2025-01-10');
  expect(dateOf('2025-01-11T00:10Z', NEW_YORK)).toBe('2025-01-10');
});

test.each([
  ['2025-01-11T03:59-05:00', NEW_YORK, '2025-01-10'],
  ['2025-01-11T04:00-05:00', NEW_YORK, '2025-01-11'],
  ['2025-03-09T04:00-04:00', NEW_YORK, '2025-03-09'],
  ['2025-01-11T03:59+05:45', 'Asia/Kathmandu', '2025-01-10'],
  ['2025-01-11T04:00+05:45', 'Asia/Kathmandu', '2025-01-11'],
])('%s in %s is on %s', (time, zone, date) => {
  expect(dateOf(time, zone)).toBe(date);
});

test('a day starts at its first moment, when the clocks change too', () => {
  for (const zone of [NEW_YORK, 'UTC', 'Europe/London', 'Australia/Lord_Howe', 'Pacific/Kiritimati']) {
    for (let day = 20_089; day < 20_089 + 365; day++) {
      const start = dayStart(day, zone);
      expect([studyDay(start - 1, zone), studyDay(start, zone)]).toEqual([day - 1, day]);
    }
  }
});

test('a card keeps its date when the learner moves from London to New York', () => {
  fc.assert(
    fc.property(fc.integer({ min: 20_000, max: 22_000 }), (day) => {
      const due = dayStart(day, 'Europe/London');
      return due >= dueCutoff(day - 1, NEW_YORK) && due < dueCutoff(day, NEW_YORK);
    }),
  );
});

test('knows a time zone from other text', () => {
  expect([NEW_YORK, 'Mars/Olympus', ''].map(isTimeZone)).toEqual([true, false, false]);
});
