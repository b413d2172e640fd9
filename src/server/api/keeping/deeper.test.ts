import { expect, onTestFinished, test, vi } from 'vitest';
import { testServer } from '../../../../test/support/fixtures.ts';
import { dealing, gameBetween, move } from '../../../../test/support/stored-games.ts';
import { cloneTestDatabase } from '../../../../test/support/test-database.ts';
import { deeperJob } from '../../../app/keeping/deeper.ts';
import { standard } from '../../../crossword/ruleset.ts';
import { queuedJobs } from '../../../store/jobs.ts';

const LINES = ['#player1 a Ann', '#player2 b Ben', '>a: CEIPRTU 8G CUT +10 10', '>b: AEINRST 8G ...S +6 6'];
const PATIENTLY = { timeout: 60_000 };

async function table(options = {}) {
  const server = await testServer({ random: dealing(standard, 'CEIPRTU AEINRST'), deeperRollouts: 200, ...options });
  const { app } = server;
  const [ada, bob] = [await server.guest('Ada'), await server.guest('Bob')];
  const upload = async (lines = LINES) => `/reviews/${(await ada.post('/reviews', Buffer.from(lines.join('\n')))).id}`;
  const finish = async () => {
    await app.jobs.start(app);
    await expect.poll(() => queuedJobs(app.store.db), PATIENTLY).toEqual([]);
  };
  const looks = () => app.store.db.selectFrom('deeper_looks').selectAll().execute();
  return { server, app, ada, bob, upload, finish, looks };
}

const weighOne = (app, path) => deeperJob.run(app, { analysisId: path.split('/')[2], owner: 'test' });

test('a game is looked into once it is over, and once only, however many ask', async () => {
  const { app, ada, bob, finish } = await table();
  const game = await gameBetween([ada, bob]);
  const path = `${game.replace('games', 'reviews')}/deeper`;
  await move(ada, game, '8G CUT');
  await move(bob, game, '8G CUTS');
  await expect(ada.put(path)).rejects.toMatchObject({ code: 'game-not-over' });
  await ada.post(`${game}/resign`, {});
  expect(await ada.get(path)).toEqual({ status: 'not-asked', planned: 0, turns: [], chances: [] });

  const run = vi.spyOn(app.workers, 'run');
  await Promise.all([ada.put(path), ada.put(path), bob.put(path)]);
  await finish();
  const look = await bob.put(path);
  await finish();
  expect(run.mock.calls.filter(([{ name }]) => name === 'weigh')).toHaveLength(2);
  const counts = app.store.db.selectFrom('rate_limits').select('used').where('bucket', 'like', 'deeper-looks:%');
  expect(await counts.execute()).toEqual([{ used: 1 }]);
  expect(look).toMatchObject({ status: 'done', planned: 2, chances: [{ source: 'weighed' }, { source: 'weighed' }] });
  expect(look.turns[0]).toMatchObject({ number: 1, reason: 'quick', why: expect.stringContaining('uses all 7 tiles') });
});

test('results come a turn at a time, and after a restart end as they would have without it', async () => {
  const database = await cloneTestDatabase();
  onTestFinished(database.drop);
  const before = await table(database);
  await before.app.jobs.stop();
  const path = `${await before.upload()}/deeper`;
  expect(await before.ada.put(path)).toMatchObject({ status: 'running', planned: 2, turns: [] });
  await Promise.all([weighOne(before.app, path), weighOne(before.app, path)]);
  expect(await before.ada.get(path)).toMatchObject({ status: 'running', turns: [{ method: 'simulation' }] });
  await before.server.close();

  const after = await table(database);
  await after.finish();
  const unbroken = `${await after.upload()}/deeper`;
  await after.ada.put(unbroken);
  await after.finish();
  const ada = after.server.stranger();
  Object.assign(ada.headers, before.ada.headers);
  expect(await ada.get(path)).toEqual({ ...(await after.ada.get(unbroken)), status: 'done' });
});

test('a look goes with its upload, when that is replaced or deleted, and so does its work', async () => {
  const { app, ada, upload, finish, looks } = await table();
  await app.jobs.stop();
  const path = await upload(LINES.slice(0, 3));
  await ada.put(`${path}/deeper`);
  await weighOne(app, path);
  await upload(LINES.slice(0, 3));
  expect((await ada.get(`${path}/deeper`)).status).toBe('done');
  await upload();
  expect((await ada.get(`${path}/deeper`)).status).toBe('not-asked');
  await ada.put(`${path}/deeper`);
  await ada.delete(path);
  await finish();
  expect(await looks()).toEqual([]);
});

test("a guest's look joins their account and its export, and is deleted with it", async () => {
  const { ada, bob, upload, finish, looks } = await table();
  const path = `${await upload()}/deeper`;
  await ada.put(path);
  await finish();
  const account = { name: 'Bob', password: 'a long password' };
  await bob.post('/accounts', account);
  await ada.post('/sessions', account);
  expect((await bob.get(path)).turns).toHaveLength(2);
  expect((await bob.get('/me/export')).uploadedGames[0].weighedTurns).toHaveLength(2);
  await bob.delete('/me', account);
  await finish();
  expect(await looks()).toEqual([]);
});

test('a game of three is refused with the reason', async () => {
  const { server, ada, bob } = await table();
  const game = await gameBetween([ada, bob, await server.guest('Cy')]);
  await move(ada, game, '8G CUT');
  for (const player of [ada, bob]) await player.post(`${game}/resign`, {});
  await expect(ada.put(`${game.replace('games', 'reviews')}/deeper`)).rejects.toThrow(
    /two players, and this game has 3/,
  );
});
