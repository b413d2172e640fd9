import { expect, test } from 'vitest';
import { timeAgo } from './time-ago.ts';

test.each([
  [-5, /^just now$/],
  [0.9, /^just now$/],
  [59, /^59 min\.? ago$/],
  [61, /^1 hr\.? ago$/],
  [3 * 24 * 60, /^3 days ago$/],
])('%d minutes ago', (minutes, text) => {
  expect(timeAgo(0, minutes * 60_000)).toMatch(text);
});
