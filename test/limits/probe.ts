import { expect } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/core/time.ts';

const UNITS = { kB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30, seconds: 1000, minute: MINUTE_MS, minutes: MINUTE_MS };
const WINDOWS = { second: 1000, minute: MINUTE_MS, hour: HOUR_MS, day: DAY_MS };

/** Reads "64 kB", "8 to 200 characters" or "10 in 15 minutes". Sizes become bytes, and times milliseconds. */
export function figureOf(text: string) {
  const [, min, max, unit] = /^(?:(\d+) to )?(\d+) ?(\w*)/.exec(text.replaceAll(',', ''));
  const [, count = 1, window] = / (?:an?|in (\d+)) (second|minute|hour|day)s?$/.exec(text) ?? [];
  return { min: Number(min), max: max * (UNITS[unit] ?? 1), windowMs: count * WINDOWS[window] };
}

/** The sentence with which something is refused, whether it is thrown or returned, or else "". */
export async function refusalOf(attempt: () => unknown): Promise<string> {
  try {
    return (await attempt())?.refusal?.message ?? '';
  } catch (error) {
    return error.message;
  }
}

/** An attempt at the limit goes through, and one past it is refused for that reason. */
export async function expectEdge(max: number, reason: RegExp, attempt: (size: number) => unknown) {
  expect(await refusalOf(() => attempt(max))).toBe('');
  expect(await refusalOf(() => attempt(max + 1))).toMatch(reason);
}

/** The same, where an attempt that passes this limit is left to fail for another reason. */
export async function expectEdgeOnly(max: number, reason: RegExp, attempt: (size: number) => unknown) {
  expect(await refusalOf(() => attempt(max))).not.toMatch(reason);
  expect(await refusalOf(() => attempt(max + 1))).toMatch(reason);
}

export const BOT_GAME = { seats: [{ kind: 'me' }, { kind: 'bot', level: 'beginner' }] };
export const OPEN_GAME = { seats: [{ kind: 'me' }, { kind: 'open' }] };

export const gcgOf = (word: string) => Buffer.from(`#player1 a A\n#player2 b B\n>a: ${word}EINS 8H ${word} +10 10\n`);
