import { expect, onTestFinished, test } from 'vitest';
import { testApp } from '../../test/support/fixtures.ts';
import { createTestDatabase, runSql } from '../../test/support/test-database.ts';
import { queuedJobs } from '../store/jobs.ts';
import { spend } from './rate-limit.ts';

/** They start together, on a database with no tables yet. */
async function appsOnOneDatabase(count) {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const apps = await Promise.all(Array.from({ length: count }, () => testApp(database)));
  const cut = (name) =>
    runSql(
      database.databaseUrl,
      `select pg_terminate_backend(pid, 30000) from pg_stat_activity
       where datname = current_database() and application_name = '${name}'`,
    );
  return { apps, cut };
}

function heardBy(app, userId) {
  const types = [];
  app.events.subscribe(userId, ({ type }) => types.push(type));
  return types;
}

const publish = (app, userIds, type) => app.store.write((tx) => app.events.publish(tx, userIds, { type }));

test('an event reaches each server once, and only after its commit', async () => {
  const { apps } = await appsOnOneDatabase(2);
  await Promise.all(apps.map((app) => app.events.start()));
  const crowd = Array.from({ length: 500 }, (_, number) => String(number).padStart(32, '0'));
  const heard = apps.map((app) => heardBy(app, crowd[499]));
  const undone = apps[0].store.write(async (tx) => {
    await apps[0].events.publish(tx, crowd, { type: 'undone' });
    throw new Error('undone');
  });
  await expect(undone).rejects.toThrow('undone');
  await publish(apps[0], crowd, 'first');
  await expect.poll(() => heard).toEqual([['first'], ['first']]);
  await publish(apps[1], crowd, 'second');
  await expect.poll(() => heard).toEqual(Array(2).fill(['first', 'second']));
});

test('when the listening connection drops, subscribers are told to catch up, and events flow again', async () => {
  const { apps, cut } = await appsOnOneDatabase(2);
  await apps[1].events.start();
  const heard = heardBy(apps[1], 'ada');
  expect(await cut('wordkeep events')).toHaveLength(1);
  await expect.poll(() => heard).toEqual(['resync']);
  await publish(apps[0], ['ada'], 'after');
  await expect.poll(() => heard).toEqual(['resync', 'after']);
});

test('servers that start together share the jobs, and run each once', async () => {
  const { apps } = await appsOnOneDatabase(4);
  const runs = [];
  const run = async (app, number) => {
    runs.push({ store: app.store, number });
    // Long enough for the other servers to look for abandoned jobs meanwhile.
    if (number < 2) await new Promise((resolve) => setTimeout(resolve, 4500));
  };
  const job = { name: 'test', lane: 'background', run };
  await Promise.all(apps.map((app) => app.jobs.start({ ...app, areas: [{ jobs: [job] }] })));
  const numbers = [...Array(30).keys()];
  for (const number of numbers)
    await apps[0].store.write((tx) => apps[0].jobs.enqueue(tx, job, number, { owner: `player ${number}` }));
  await expect.poll(() => queuedJobs(apps[0].store.db)).toEqual([]);
  expect(runs.map(({ number }) => number).sort((a, b) => a - b)).toEqual(numbers);
  expect(new Set(runs.map(({ store }) => store)).size).toBeGreaterThan(1);
});

test('a job is handed out again once the session of the server that held it is gone', async () => {
  const { apps, cut } = await appsOnOneDatabase(1);
  const [app, finishers] = [apps[0], []];
  const job = { name: 'test', lane: 'background', run: () => new Promise((resolve) => finishers.push(resolve)) };
  await app.jobs.start({ ...app, areas: [{ jobs: [job] }] });
  await app.store.write((tx) => app.jobs.enqueue(tx, job, {}));
  await expect.poll(() => finishers).toHaveLength(1);
  await cut('wordkeep jobs');
  await expect.poll(() => finishers).toHaveLength(2);
  for (const finish of finishers) finish();
  await expect.poll(() => queuedJobs(app.store.db)).toEqual([]);
});

test('a limit counts the uses on every server', async () => {
  const { apps } = await appsOnOneDatabase(2);
  const limit = { name: 'hints', max: 5, windowMs: 600_000 };
  const tries = await Promise.allSettled(Array.from({ length: 12 }, (_, turn) => spend(apps[turn % 2], limit, 'ada')));
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(5);
});
