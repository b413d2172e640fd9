import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { isInUse } from '../../src/store/inspect.ts';
import { testApp } from '../support/fixtures.ts';
import { serveProcess } from '../support/serve-process.ts';
import { createTestDatabase, dataFlags, runSql } from '../support/test-database.ts';

test('a stop that cuts an import short logs no error', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const server = await serveProcess(dataFlags(database));
  const ada = await server.guest();

  const { exited } = await (await testApp(database)).store.write(async (tx) => {
    await sql`lock table notes in exclusive mode`.execute(tx.db);
    const importing = ada.post('/imports?name=French', Buffer.from('chat,cat\nchien,dog\n'));
    const waiting = "select from pg_locks where not granted and relation = 'notes'::regclass";
    await expect.poll(() => runSql(database.databaseUrl, waiting)).toHaveLength(1);
    const exited = server.stop();
    await expect(importing).rejects.toThrow('fetch failed');
    await expect.poll(() => isInUse(database)).toBe(false);
    return { exited };
  });
  expect(await exited).toBe(0);
  expect(server.output.stderr).toBe('');
});
