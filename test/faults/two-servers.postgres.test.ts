import { expect, onTestFinished, test } from 'vitest';
import { createGame } from '../../src/app/games/new-game.ts';
import { lockGame } from '../../src/app/games/stored-game.ts';
import { queuedJobs } from '../../src/store/jobs.ts';
import { testApp, testUser } from '../support/fixtures.ts';
import { serveProcess } from '../support/serve-process.ts';
import { gameBetween } from '../support/stored-games.ts';
import { basicNote, PNG } from '../support/study.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { createTestDatabase, dataFlags, runSql } from '../support/test-database.ts';

async function sharedDatabase() {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  // Each server has a data folder of its own, as on separate machines.
  return { database, serve: () => serveProcess(dataFlags({ ...database, dataFolder: tempFolder() })) };
}

const through = (server, { headers }) => Object.assign(server.stranger(), { headers });

test('the same move, review or keyed request, raced on two servers that started together, counts once', async () => {
  const { database, serve } = await sharedDatabase();
  const [one, two] = await Promise.all([serve(), serve()]);
  const race = (player, ...request) =>
    Promise.all([one, two, one, two].map(async (server) => (await through(server, player).send(...request)).status));
  const players = [await one.guest(), await two.guest()];
  const heard = [(await players[0].listen()).events, (await players[1].listen()).events];
  const path = await gameBetween(players);
  const first = (await players[0].get(path)).view.turn;
  for (let move = 0; move < 5; move++) {
    const statuses = await race(players[move % 2], 'POST', `${path}/moves`, { kind: 'pass', turn: first + move });
    expect(statuses.sort()).toEqual([200, 409, 409, 409]);
  }
  for (const events of heard) {
    const turns = () => events.flatMap(({ turn }) => (turn > first ? [turn - first] : []));
    await expect.poll(() => turns().sort()).toEqual([1, 2, 3, 4, 5]);
  }

  const [ada] = players;
  const deck = `/decks/${(await ada.post('/decks', { name: 'Trees' })).id}`;
  await ada.post(`${deck}/notes`, basicNote(`![](${(await ada.post(`${deck}/media`, PNG)).name})`, 'oak'));
  const { card } = await ada.get('/study/next');
  const [, picture] = /src="\/api\/v1([^"]+)"/.exec(card.html.front);
  expect((await through(two, ada).send('GET', picture)).bytes).toEqual(PNG);
  expect(await race(ada, 'PUT', `/cards/${card.id}/reviews/1`, { grade: 3 })).toEqual([200, 200, 200, 200]);
  expect(await runSql(database.databaseUrl, 'select from reviews')).toHaveLength(1);

  for (let round = 1; round <= 10; round++) {
    const add = (server) =>
      through(server, ada).send('POST', `${deck}/notes`, basicNote('ash', 'fresno'), { 'idempotency-key': `${round}` });
    const raced = await Promise.all([one, two, one, two].map(add));
    const answered = [...raced.filter(({ body }) => body.error?.code !== 'in-progress-conflict'), await add(two)];
    const { body } = await add(one);
    for (const reply of answered) expect(reply).toMatchObject({ status: 200, body });
    expect(await runSql(database.databaseUrl, 'select from notes')).toHaveLength(1 + round);
  }
});

test("when a server dies in the middle of its bot's turn, another plays it", async () => {
  const { database, serve } = await sharedDatabase();
  const app = await testApp(database);
  const seats = [{ kind: 'bot', level: 'strong' }, { kind: 'me' }];
  const ada = await testUser(app);
  const { id, view } = await createGame(app, ada, { rules: 'standard', seats });
  const turns = [];
  await app.events.start();
  app.events.subscribe(ada.id, ({ turn }) => turns.push(turn));

  // While this holds the game, no server can finish the turn.
  await app.store.write(async (tx) => {
    await lockGame(tx, id);
    const dying = await serve();
    const taken = 'select from graphile_worker.jobs where locked_by is not null';
    await expect.poll(() => runSql(database.databaseUrl, taken)).toHaveLength(1);
    await serve();
    await dying.stop('SIGKILL');
  });
  await expect.poll(() => queuedJobs(app.store.db)).toEqual([]);
  await expect.poll(() => turns).toEqual([view.turn + 1]);
});
