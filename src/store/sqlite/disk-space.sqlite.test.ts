import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { pretendFreeBytes } from '../../../test/support/pretend-disk.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { databaseFile, openSqliteStore } from './sqlite-store.ts';

const MB = 2 ** 20;

test('writes are refused while the log can still be emptied, and deleting makes room again', async () => {
  const folder = tempFolder();
  const free = () => readdirSync(folder).reduce((left, name) => left - statSync(join(folder, name)).size, 12 * MB);
  pretendFreeBytes(free);
  const store = openSqliteStore(folder);
  onTestFinished(store.close);
  const run = (statement) => store.write((tx) => sql.raw(statement).execute(tx.db));
  const add = () => run(`insert into files values (randomblob(${MB}))`);
  await run('create table files (bytes blob)');
  for (let count = 0; count < 6; count++) await add();
  await expect(add()).rejects.toThrow('The disk is full');
  expect(statSync(`${databaseFile(folder)}-wal`).size).toBe(0);
  await run('delete from files where rowid = 1');
  await add();
  expect(free()).toBeGreaterThan(4 * MB);
});
