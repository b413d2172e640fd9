import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../test/support/test-database.ts';
import { serverSetting, setServerSetting } from './accounts/server-settings.ts';
import { verifyBackup } from './backup/read-backup.ts';
import { formatOf, MIGRATIONS, migrate, tablesOf } from './migrate.ts';
import { openStore } from './open-store.ts';
import { connectStore } from './store-location.ts';

async function emptyStore() {
  const database = await createTestDatabase();
  const store = await connectStore(database);
  onTestFinished(() => store.close().then(database.drop));
  return { database, store };
}

const tableNames = async ({ db }) => (await db.introspection.getTables()).map(({ name }) => name).sort();

test('a migration that fails is undone, with those before it in the same upgrade', async () => {
  const { store } = await emptyStore();
  await migrate(store, MIGRATIONS.slice(0, 1));
  const before = await tableNames(store);
  const failing = async (schema) => {
    await schema.createTable('half_made', 'id text primary key');
    await schema.run('no such statement');
  };
  await expect(migrate(store, [...MIGRATIONS, failing])).rejects.toThrow(/syntax/);
  expect(await tableNames(store)).toEqual(before);
  expect(await formatOf(store)).toBe(1);
});

test('an upgrade keeps the data, and on SQLite backs it up first', async () => {
  const { database, store } = await emptyStore();
  await migrate(store, MIGRATIONS.slice(0, 1));
  await store.write((tx) => setServerSetting(tx.db, 'sign-ups', 'closed'));
  for (const _ of ['upgrades', 'finds nothing to do']) await (await openStore(database)).close();
  expect(await formatOf(store)).toBe(MIGRATIONS.length);
  expect(await serverSetting(store.db, 'sign-ups')).toBe('closed');
  const folder = join(database.dataFolder, 'backups');
  const backups = existsSync(folder) ? readdirSync(folder).map((name) => verifyBackup(join(folder, name))) : [];
  expect(await Promise.all(backups)).toMatchObject(store.dialect === 'sqlite' ? [{ format: 1, rows: 1 }] : []);
});

test('programs that start together migrate once', async () => {
  const { database, store } = await emptyStore();
  await Promise.all(Array.from({ length: 5 }, async () => (await openStore(database)).close()));
  expect(await formatOf(store)).toBe(MIGRATIONS.length);
});

test('data from a newer release is refused', async () => {
  const { database, store } = await emptyStore();
  await migrate(store, [...MIGRATIONS, async () => {}]);
  await expect(openStore(database)).rejects.toThrow('saved by a newer Wordkeep');
});

test('a backup knows every table that the migrations make', async () => {
  const { store } = await emptyStore();
  await migrate(store);
  const known = (await tablesOf(MIGRATIONS.length)).map(({ name }) => name);
  expect(await tableNames(store)).toEqual([...known, 'migrations'].sort());
});
