import { expect, test } from 'vitest';
import { testApp, testUser } from '../../test/support/fixtures.ts';
import { prepared } from './prepared.ts';

test('a prepared query is built once, and takes new values each time', async () => {
  const app = await testApp();
  const [ada, bob] = [await testUser(app, 'Ada'), await testUser(app, 'Bob')];
  let builds = 0;
  const guestNamed = prepared((db, { name }: { name: string }) => {
    builds++;
    return db.selectFrom('users').select('id').where('kind', '=', 'guest').where('name', '=', name);
  });
  expect(await guestNamed(app.store.db, { name: 'Ada' })).toEqual([{ id: ada.id }]);
  expect(await app.store.write((tx) => guestNamed(tx.db, { name: 'Bob' }))).toEqual([{ id: bob.id }]);
  expect(builds).toBe(1);
});
