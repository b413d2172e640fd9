import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { findPgBouncer } from '../../scripts/find-postgres.mjs';
import { connectStore } from '../../src/store/store-location.ts';
import { freePort } from '../support/free-port.ts';
import { unprivilegedUser } from '../support/postgres-server.ts';
import { serveProcess } from '../support/serve-process.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { createTestDatabase, dataFlags } from '../support/test-database.ts';
import { startTraffic } from './traffic.ts';

const program = findPgBouncer();

/** An empty database, reached through a real PgBouncer. */
async function behindPgBouncer(...settings: string[]) {
  const database = await createTestDatabase();
  const [url, port, folder] = [new URL(database.databaseUrl), await freePort(), tempFolder()];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  const lines = ['[databases]', `* = host=${url.hostname} port=${url.port}`, '[pgbouncer]', ...settings];
  lines.push('listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_file = users');
  writeFileSync(join(folder, 'settings'), `${lines.join('\n')}\n`);
  const child = spawn(program, ['settings'], { cwd: folder, ...unprivilegedUser() });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    await database.drop();
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  await expect.poll(() => log).toContain('process up');
  return { ...database, databaseUrl: Object.assign(url, { port }).href };
}

test.skipIf(!program)('in session mode, moves and jobs run, and an idle transaction still times out', async () => {
  const database = await behindPgBouncer('pool_mode = session', 'default_pool_size = 40');
  const server = await serveProcess(dataFlags(database));
  const traffic = await startTraffic(server.url);
  await traffic.untilAcknowledged(30);
  await traffic.expectNothingLostOrDoubled(database);
  expect([traffic.failures, server.output.stderr]).toEqual([[], '']);
  const store = await connectStore(database);
  const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(store.db).finally(store.close);
  expect(rows).toEqual([{ idle_in_transaction_session_timeout: '1min' }]);
});

test.skipIf(!program).each([
  ['pool_mode = transaction', 'pool_mode to session'],
  ['pool_mode = transaction\nserver_round_robin = 1', 'pool_mode to session'],
  ['pool_mode = statement', 'statement pooling mode'],
  ['max_client_conn = 1', 'max_client_conn'],
])('with %j, the owner is told the cause', async (setting, cause) => {
  await expect(connectStore(await behindPgBouncer(setting))).rejects.toThrow(cause);
});
