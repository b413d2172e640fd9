import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../support/postgres-server.ts';
import { serveProcess } from '../support/serve-process.ts';
import { createTestDatabase, dataFlags } from '../support/test-database.ts';
import { startTraffic } from './traffic.ts';

test('while PostgreSQL is away clients are told so, and the server then recovers by itself', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const database = await createTestDatabase(postgres.url);
  onTestFinished(() => database.drop().catch(() => {}));
  const server = await serveProcess(dataFlags(database));
  const traffic = await startTraffic(server.url);
  const { events } = await traffic.player.listen();

  for (const writes of [45, 20]) {
    await traffic.untilAcknowledged(writes);
    await postgres.stop();
    await traffic.untilFailed(8);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
    events.length = 0;
    await postgres.start();
    await expect.poll(() => events).toContainEqual({ type: 'resync' });
  }
  await traffic.expectNothingLostOrDoubled(database);
  const message = 'The database cannot be reached just now. Try again in a moment.';
  for (const failure of traffic.failures)
    expect(failure).toEqual({ status: 503, code: 'storage-unavailable', reason: 'away', message });
  expect(server.output.stderr).not.toContain(new URL(postgres.url).password);

  await postgres.stop();
  expect(await server.stop()).toBe(0);
});
