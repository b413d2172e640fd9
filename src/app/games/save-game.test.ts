import { expect, test } from 'vitest';
import { testApp } from '../../../test/support/fixtures.ts';
import { gamesTable, typed } from '../../../test/support/games-table.ts';
import { createTestDatabase } from '../../../test/support/test-database.ts';
import { showGame } from './game-details.ts';
import { makeMove, resignFromGame } from './moves.ts';
import { botTurnJob } from './save-game.ts';

test("a bot's turn takes effect once, however often its job runs", async () => {
  const { app, ada, create } = await gamesTable();
  const { id } = await create(ada, { kind: 'bot', level: 'casual' }, { kind: 'me' });
  const run = () => botTurnJob.run(app, { gameId: id, turn: 0, seat: 0 });
  await Promise.all([run(), run()]);
  await makeMove(app, ada, { id, ...typed(1, 'pass') });
  await run();
  expect((await showGame(app, ada, { id })).view.log.slice(3)).toMatchObject([{ kind: 'play', seat: 0 }, { seat: 1 }]);
});

test('a resignation that hands the turn to a bot sets it thinking', async () => {
  const { app, ada, create } = await gamesTable();
  const bot = { kind: 'bot', level: 'greedy' };
  const { id } = await create(ada, { kind: 'me' }, bot, { kind: 'local', name: 'Gran' });
  await resignFromGame(app, ada, { id });
  await app.jobs.start(app);
  await expect.poll(async () => (await showGame(app, ada, { id })).toMove).toBe(2);
});

test('bots pass to the end once the last person has resigned', async () => {
  const { app, ada, create } = await gamesTable();
  const bot = { kind: 'bot', level: 'expert' };
  const { id } = await create(ada, { kind: 'me' }, bot, bot);
  await resignFromGame(app, ada, { id });
  await app.jobs.start(app);
  await expect.poll(async () => (await showGame(app, ada, { id })).status).toBe('over');
  const { view, seats } = await showGame(app, ada, { id });
  expect(view.log.slice(-7).map(({ kind }) => kind)).toEqual(['resign', ...Array(6).fill('pass')]);
  expect(seats[0]?.outcome).toBe('lost');
});

test('other areas hear of refused words, played words and the end', async () => {
  const { app, ada, bob, start } = await gamesTable();
  const heard: unknown[] = [];
  const listener = {
    gameEnded: async (_app, _tx, { game }) => heard.push(game.status),
    wordsRefused: async (_app, _tx, { userId, words }) => heard.push([userId, words]),
    wordsPlayed: async (_app, _tx, { words, score }) => [{ words, points: score, total: score }],
  };
  Object.assign(app, { areas: [listener] });
  const id = await start(ada, bob);
  await expect(makeMove(app, ada, { id, ...typed(0, '8H TCH') })).rejects.toMatchObject({ code: 'not-a-word' });
  expect((await makeMove(app, ada, { id, ...typed(0, '8H CAT') })).keptWords).toEqual(['CAT']);
  await resignFromGame(app, bob, { id });
  expect(heard).toEqual([[ada.id, ['TCH']], 'over']);
});

test('a move that is rolled back leaves no trace in memory', async () => {
  const { app, ada, bob, start } = await gamesTable();
  const id = await start(ada, bob);
  Object.assign(app, { areas: [{ wordsPlayed: () => Promise.reject(new Error('out of order')) }] });
  await expect(makeMove(app, ada, { id, ...typed(0, '8H CAT') })).rejects.toThrow('out of order');
  await makeMove(app, ada, { id, ...typed(0, 'pass') });
  expect((await showGame(app, bob, { id })).view.log.at(-1)).toEqual({ kind: 'pass', seat: 0 });
});

test('an app catches up with moves that another made on the same database', async ({ onTestFinished }) => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const { app, ada, bob, start } = await gamesTable(database);
  const other = await testApp(database);
  const id = await start(ada, bob);
  await makeMove(other, ada, { id, ...typed(0, '8H CAT') });
  await expect(makeMove(app, ada, { id, ...typed(0, '8H CAT') })).rejects.toMatchObject({ code: 'stale-turn' });
  const { game } = await makeMove(app, bob, { id, ...typed(1, '8H CATS') });
  expect(await showGame(other, bob, { id })).toEqual(game);
});
