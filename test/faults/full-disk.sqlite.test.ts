import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { serveProcess } from '../support/serve-process.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { startTraffic } from './traffic.ts';

test('on a full disk writes are refused clearly, reads go on, and nothing acknowledged is lost', async () => {
  const dataFolder = tempFolder();
  const args = ['--data', dataFolder, '--port', String(await freePort())];
  const full = await serveProcess(args, { maxFileBytes: 3 * 2 ** 20 });
  const traffic = await startTraffic(full.url);
  await traffic.untilAcknowledged(10);
  await traffic.untilFailed(20);
  for (const failure of traffic.failures) {
    expect(failure).toEqual({
      status: 503,
      code: 'storage-unavailable',
      reason: expect.stringMatching(/^disk-/),
      message: expect.stringMatching(/is full/),
    });
  }
  const [deck] = await traffic.player.get('/decks');
  // These also use up the last of the log, in which a small write may still have fitted.
  for (let count = 0; count < 20; count++) {
    for (const path of ['/me/export', `/decks/${deck.id}/export?format=archive`]) {
      expect((await fetch(`${full.url}/api/v1${path}`, { headers: traffic.player.headers })).status).toBe(200);
    }
  }
  expect(full.output.stderr).toMatch(/"level":"error".*is full/);
  await full.stop('SIGKILL');
  await serveProcess(args);
  expect(statSync(join(dataFolder, 'wordkeep.db-wal')).size).toBeLessThan(2 ** 20);
  await traffic.expectNothingLostOrDoubled({ dataFolder });
});
