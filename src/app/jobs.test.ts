import { expect, onTestFinished, test, vi } from 'vitest';
import { testApp, testClock } from '../../test/support/fixtures.ts';
import { createTestDatabase } from '../../test/support/test-database.ts';
import { queuedJobs } from '../store/jobs.ts';
import { waitForSpareTime } from './jobs.ts';
import { openApp } from './open-app.ts';

const jobOf = (run, lane = 'urgent') => ({ name: `test-${lane}`, lane, run: vi.fn(run) });
const start = (app, ...jobs) => app.jobs.start({ ...app, areas: [{ jobs }] });
const add = (app, job, payload, options?) => app.store.write((tx) => app.jobs.enqueue(tx, job, payload, options));
const payloads = (job) => job.run.mock.calls.map(([, payload]) => payload);
const drained = (app) => expect.poll(() => queuedJobs(app.store.db)).toEqual([]);

test('runs each job once, and none from a transaction that was undone', async () => {
  const [app, job] = [await testApp(), jobOf(async () => {})];
  await start(app, job);
  const undone = app.store.write(async (tx) => {
    await app.jobs.enqueue(tx, job, -1);
    throw new Error('undone');
  });
  await expect(undone).rejects.toThrow('undone');
  const numbers = [...Array(40).keys()];
  await Promise.all(numbers.map((number) => add(app, job, number)));
  await drained(app);
  expect(payloads(job).sort((a, b) => a - b)).toEqual(numbers);
});

test('a job that a stop cut short runs after the restart, with no failure counted', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const cutShort = new AbortController();
  const first = jobOf(() => new Promise((_, reject) => cutShort.signal.addEventListener('abort', reject)));
  const before = await openApp(database);
  await start(before, first);
  await add(before, first, 'queued');
  await expect.poll(() => payloads(first)).toEqual(['queued']);
  const closing = before.close();
  cutShort.abort();
  await closing;

  const [after, second] = [await testApp(database), jobOf(async () => {})];
  expect(await queuedJobs(after.store.db)).toEqual([{ name: 'test-urgent', count: 1, failures: 0 }]);
  await start(after, second);
  await drained(after);
  expect(payloads(second)).toEqual(['queued']);
});

test('a failed job is logged and waits for its retry, and a held job waits for its time', async () => {
  const [clock, log] = [testClock(), { info() {}, warn() {}, error: vi.fn() }];
  const [app, job] = [await testApp({ now: clock.now, log }), jobOf(async () => {})];
  job.run.mockRejectedValueOnce(new Error('not yet'));
  await start(app, job);
  await add(app, job, 'held', { runAt: clock.now() + 60_000 });
  await add(app, job, 'flaky');
  await expect.poll(() => queuedJobs(app.store.db)).toMatchObject([{ count: 2, failures: 1 }]);
  expect(log.error).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ job: job.name }), 'job failed');
  clock.advance(1000);
  await expect.poll(() => queuedJobs(app.store.db)).toMatchObject([{ count: 1, failures: 0 }]);
  expect(payloads(job)).toEqual(['flaky', 'flaky']);
  clock.advance(59_000);
  await drained(app);
  expect(payloads(job)).toEqual(['flaky', 'flaky', 'held']);
});

test('urgent work does not wait behind background work', async () => {
  let finish = () => {};
  const slow = jobOf(
    () =>
      new Promise<void>((resolve) => {
        finish = resolve;
      }),
    'background',
  );
  const [app, quick] = [await testApp(), jobOf(async () => {})];
  await start(app, slow, quick);
  await add(app, slow, 1);
  await expect.poll(() => payloads(slow)).toEqual([1]);
  await add(app, quick, 2);
  await expect.poll(() => queuedJobs(app.store.db)).toMatchObject([{ name: slow.name }]);
  finish();
  await drained(app);
});

test("one owner's many jobs leave room for another's", async () => {
  const held = [];
  const job = jobOf((_, who) => (who === 'hog' ? new Promise((resolve) => held.push(resolve)) : undefined));
  const app = await testApp();
  for (let count = 0; count < 20; count++) await add(app, job, 'hog', { owner: 'hog', runAt: count });
  await start(app, job);
  await expect.poll(() => payloads(job)).toEqual(['hog']);
  await add(app, job, 'other', { owner: 'other' });
  await expect.poll(() => queuedJobs(app.store.db)).toMatchObject([{ count: 20 }]);
  expect(payloads(job)).toEqual(['hog', 'other']);
  job.run.mockImplementation(async () => {});
  held[0]();
  await drained(app);
});

test('when a lane is full, a newcomer goes before the older jobs of those who fill it', async () => {
  const held = new Map();
  const job = jobOf((_, name) => new Promise((resolve) => held.set(name, resolve)), 'background');
  const app = await testApp();
  for (const [runAt, name] of ['a1', 'b1', 'a2', 'b2'].entries()) await add(app, job, name, { owner: name[0], runAt });
  await start(app, job);
  await expect.poll(() => payloads(job).sort()).toEqual(['a1', 'b1']);
  await add(app, job, 'c1', { owner: 'c' });
  held.get('a1')();
  await expect.poll(() => payloads(job).slice(2)).toEqual(['c1']);
  job.run.mockImplementation(async () => {});
  for (const finish of held.values()) finish();
  await drained(app);
});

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
  const samples = threadIsBusy(1, 0.95, 0.5);
  vi.spyOn(performance, 'now').mockReturnValue(0);
  await waitForSpareTime(() => false);
  expect(samples()).toBe(3);
});

test('gives up on a thread that stays busy, and at a stop', async () => {
  const samples = threadIsBusy(1);
  vi.spyOn(performance, 'now').mockImplementation(() => samples() * 1000);
  await waitForSpareTime(() => false);
  expect(samples()).toBe(3);
  await waitForSpareTime(() => true);
  expect(samples()).toBe(3);
});
