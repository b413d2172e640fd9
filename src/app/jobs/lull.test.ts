import { expect, onTestFinished, test, vi } from 'vitest';
import { lull } from './lull.ts';

function threadIsBusy(...shares: number[]) {
  let last = 0;
  const reading = vi.spyOn(performance, 'eventLoopUtilization').mockImplementation((since) => {
    if (since) last = shares.shift() ?? last;
    return { idle: 0, active: 0, utilization: last };
  });
  onTestFinished(() => void vi.restoreAllMocks());
  return () => reading.mock.calls.filter(([since]) => since).length;
}

test('waits until the thread has time to spare', async () => {
  const glances = threadIsBusy(1, 0.95, 0.5);
  vi.spyOn(performance, 'now').mockReturnValue(0);
  await lull(() => false);
  expect(glances()).toBe(3);
});

test('gives up on a thread that stays busy, and at a stop', async () => {
  const glances = threadIsBusy(1);
  vi.spyOn(performance, 'now').mockImplementation(() => glances() * 1000);
  await lull(() => false);
  expect(glances()).toBe(3);
  await lull(() => true);
  expect(glances()).toBe(3);
});
