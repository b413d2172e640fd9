import { expect, onTestFinished, test } from 'vitest';
import { queuedJobs } from '../../src/store/jobs.ts';
import type { ApiClient } from '../support/api-client.ts';
import { testApp } from '../support/fixtures.ts';
import { freePort } from '../support/free-port.ts';
import { serveProcess } from '../support/serve-process.ts';
import { createTestDatabase, dataFlags } from '../support/test-database.ts';
import { startTraffic } from './traffic.ts';

async function restartable() {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const args = [...dataFlags(database), '--port', String(await freePort())];
  return { database, serve: () => serveProcess(args) };
}

test('a server killed in the middle of writes, again and again, loses and doubles nothing', async () => {
  const { database, serve } = await restartable();
  let server = await serve();
  const traffic = await startTraffic(server.url);
  for (const writes of [15, 25, 35]) {
    await traffic.untilAcknowledged(writes);
    await server.stop('SIGKILL');
    await traffic.untilFailed(1);
    server = await serve();
  }
  await traffic.expectNothingLostOrDoubled(database);
});

test("a bot's turn that a kill interrupts is played once after the restart", async () => {
  const { database, serve } = await restartable();
  const { store } = await testApp(database);
  let ada: ApiClient;
  let game: { id: string; view: { turn: number } };
  // A first turn has to start a thread and load the words. Should the bot still beat the kill, another game is tried.
  do {
    const server = await serve();
    ada = await server.guest();
    game = await ada.post('/games', { seats: [{ kind: 'bot', level: 'expert' }, { kind: 'me' }] });
    await server.stop('SIGKILL');
  } while ((await queuedJobs(store.db)).length === 0);
  await serve();
  await expect.poll(() => queuedJobs(store.db)).toEqual([]);
  expect(await ada.get(`/games/${game.id}`)).toMatchObject({ yourTurn: true, view: { turn: game.view.turn + 1 } });
});
