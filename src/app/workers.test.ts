import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testApp } from '../../test/support/fixtures.ts';
import { MINUTE_MS } from '../core/time.ts';
import { Workers } from './workers.ts';

let workers: Workers;
beforeEach(() => {
  workers = new Workers();
});
afterEach(() => {
  vi.useRealTimers();
  return workers.stop();
});

/** Asks for a task that holds its thread until `letGo`. Its `outcome` is a value or an error. */
function hold(asker, lane = 'background') {
  const flags = new Int32Array(new SharedArrayBuffer(8));
  const outcome = workers
    .run({ module: '../test/support/held-task', name: 'hold', lane }, flags, asker)
    .catch((e) => e);
  const hasBegun = () => Atomics.load(flags, 0) === 1;
  const letGo = () => {
    Atomics.store(flags, 1, 1);
    Atomics.notify(flags, 1);
    return outcome;
  };
  return { outcome, hasBegun, letGo };
}

test.each(['urgent', 'background'])("one owner's %s tasks leave a thread for another's", async (lane) => {
  const hogs = Array.from({ length: 8 }, () => hold({ owner: 'hog' }, lane));
  expect(await hold({ owner: 'other' }, lane).letGo()).toBe('finished');
  await expect.poll(hogs[0].hasBegun).toBe(true);
  expect(hogs.filter(({ hasBegun }) => hasBegun())).toHaveLength(1);
  for (const hog of hogs) expect(await hog.letGo()).toBe('finished');
});

test('when an asker leaves, their running task is ended and their waiting one never begins', async () => {
  const leaving = new AbortController();
  const [running, waiting] = [1, 2].map(() => hold({ owner: 'ann', signal: leaving.signal }));
  await expect.poll(running.hasBegun).toBe(true);
  leaving.abort('gone');
  expect([await running.outcome, await waiting.outcome]).toEqual(['gone', 'gone']);
  expect(await hold({ owner: 'ann' }).letGo()).toBe('finished');
  expect(waiting.hasBegun()).toBe(false);
});

test.each([
  ['urgent', 1, '1 minute'],
  ['background', 5, '5 minutes'],
])('a task of the %s lane is ended at its deadline, and waiting does not count', async (lane, minutes, limit) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [endless, next] = [1, 2].map(() => hold({ owner: 'ann' }, lane));
  while (!endless.hasBegun()) await new Promise(setImmediate);
  vi.advanceTimersByTime(minutes * MINUTE_MS);
  expect(await endless.outcome).toMatchObject({ code: 'work-too-large', message: expect.stringContaining(limit) });
  expect(await next.letGo()).toBe('finished');
});

test('a task that a stop cuts short is refused like one that waits, or comes after it', async () => {
  const [running, waiting] = [1, 2].map(() => hold({ owner: 'ann' }));
  await expect.poll(running.hasBegun).toBe(true);
  await workers.stop();
  for (const { outcome } of [running, waiting, hold({ owner: 'bob' })]) {
    expect(await outcome).toMatchObject({ code: 'server-unavailable' });
  }
});

test('a thread is not ended inside SQLite, which would abort the process, but just after', async () => {
  const { dataFolder } = await testApp({ databaseUrl: undefined });
  const [flags, leaving] = [new Int32Array(new SharedArrayBuffer(8)), new AbortController()];
  const task = { module: '../test/support/held-task', name: 'holdInSqlite', lane: 'background' };
  const outcome = workers.run(task, { flags, dataFolder }, { owner: 'ann', signal: leaving.signal }).catch((e) => e);
  await expect.poll(() => Atomics.load(flags, 0)).toBe(1);
  leaving.abort('gone');
  // Longer than the grace that any cancelled task has.
  await sleep(400);
  Atomics.store(flags, 1, 1);
  expect([await outcome, Atomics.load(flags, 0)]).toEqual(['gone', 2]);
});
