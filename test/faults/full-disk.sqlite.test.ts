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
    expect(failure).toEqual({ status: 503, code: 'storage-unavailable', message: expect.stringMatching(/is full/) });
  }
  expect(await traffic.player.get('/decks')).toHaveLength(1);
  expect(full.output.stderr).toMatch(/"level":"error".*is full/);
  await full.stop('SIGKILL');
  await serveProcess(args);
  await traffic.expectNothingLostOrDoubled({ dataFolder });
});
