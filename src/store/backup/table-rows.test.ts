import { expect, test } from 'vitest';
import { testApp } from '../../../test/support/fixtures.ts';
import { setServerSetting } from '../accounts/server-settings.ts';
import { pagesOf } from './table-rows.ts';

test('a page stays small however long its rows are, and no row is left out', async () => {
  const { store } = await testApp();
  const values = Array.from({ length: 60 }, (_, at) => '"'.repeat(at % 2 ? 500_000 : at));
  await store.write(async ({ db }) => {
    for (const [at, value] of values.entries()) await setServerSetting(db, `${at}`, value);
  });
  const pages = [];
  await store.snapshot(async (db) => {
    for await (const page of pagesOf(db, store.dialect, 'server_settings'))
      pages.push(page.map((row) => row.value.length));
  });
  for (const page of pages) expect(page.reduce((sum, length) => sum + length)).toBeLessThan(5_000_000);
  expect(pages.flat().sort()).toEqual(values.map(({ length }) => length).sort());
});
