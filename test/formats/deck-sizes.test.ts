import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../src/app/upkeep/backups.ts';
import { testApp } from '../support/fixtures.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { createTestDatabase } from '../support/test-database.ts';

async function restored(path) {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  await restore(database, path, async () => false);
  return database;
}

test('released decks are weighed on upgrade, and a restore does not weigh them twice', async () => {
  const again = join(tempFolder(), 'upgraded.wordkeep');
  await backUp(await restored(join(import.meta.dirname, 'format-7.wordkeep')), again);
  const { store } = await testApp(await restored(again));
  const sizes = async () =>
    (await store.db.selectFrom('deck_sizes').select('bytes').execute()).map(({ bytes }) => bytes);
  const weighed = await sizes();
  expect(Math.max(...weighed)).toBeGreaterThan(1000);
  await store.write(async ({ db }) => {
    for (const table of ['notes', 'copied_notes', 'deck_media']) await db.deleteFrom(table).execute();
  });
  expect(await sizes()).toEqual(weighed.map(() => 0));
});
