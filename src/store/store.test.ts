import { expect, test, vi } from 'vitest';
import { testApp, testUser } from '../../test/support/fixtures.ts';
import { serverSetting, setServerSetting } from './accounts/server-settings.ts';

test('an action that fails changes nothing, and does not harm those beside it', async () => {
  const { store } = await testApp();
  const effect = vi.fn();
  const actions = ['first', 'second', 'third'].map((name) =>
    store.write(async (tx) => {
      await setServerSetting(tx.db, name, 'set');
      tx.afterCommit(() => effect(name));
      if (name === 'second') await tx.db.insertInto('server_settings').values({ name, value: 'twice' }).execute();
    }),
  );
  expect((await Promise.allSettled(actions)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
  const stored = await store.db.selectFrom('server_settings').select('name').orderBy('name').execute();
  expect(stored.map(({ name }) => name)).toEqual(['first', 'third']);
  expect(effect.mock.calls.flat().sort()).toEqual(['first', 'third']);
});

test('so it is for an action that runs alone', async () => {
  const { store } = await testApp();
  const effect = vi.fn();
  const action = store.write(async (tx) => {
    await setServerSetting(tx.db, 'name', 'set');
    tx.afterCommit(effect);
    throw new Error('undone');
  });
  await expect(action).rejects.toThrow('undone');
  await store.write((tx) => setServerSetting(tx.db, 'other', 'set'));
  expect(await serverSetting(store.db, 'name')).toBeUndefined();
  expect(effect).not.toHaveBeenCalled();
});

test('readers see a write only once it is committed, and a snapshot never does', async () => {
  const { store } = await testApp();
  await store.snapshot(async (frozen) => {
    expect(await serverSetting(frozen, 'name')).toBeUndefined();
    await store.write(async (tx) => {
      await setServerSetting(tx.db, 'name', 'new');
      expect(await serverSetting(store.db, 'name')).toBeUndefined();
    });
    expect(await serverSetting(store.db, 'name')).toBe('new');
    expect(await serverSetting(frozen, 'name')).toBeUndefined();
  });
});

test('actions under one lock lose no update, even when they take two locks in opposite orders', async () => {
  const { store } = await testApp();
  const increment = (...keys) =>
    store.write(async (tx) => {
      for (const key of keys) await tx.lock(key);
      await setServerSetting(tx.db, 'count', String(Number((await serverSetting(tx.db, 'count')) ?? 0) + 1));
    });
  await Promise.all(Array.from({ length: 30 }, () => increment('a')));
  await Promise.all([increment('a', 'b'), increment('b', 'a')]);
  expect(await serverSetting(store.db, 'count')).toBe('32');
});

test('both databases sort text by its bytes, give numbers as numbers, and keep references', async () => {
  const app = await testApp({ now: () => 2 ** 45 });
  const { db } = app.store;
  for (const name of ['é', 'a', 'Z']) await testUser(app, name);
  expect(await db.selectFrom('users').select(['name', 'created_at']).orderBy('name').execute()).toEqual(
    ['Z', 'a', 'é'].map((name) => ({ name, created_at: 2 ** 45 })),
  );
  const totals = db.selectFrom('users').select(({ fn }) => [fn.countAll().as('count'), fn.sum('created_at').as('sum')]);
  expect(await totals.execute()).toEqual([{ count: 3, sum: 3 * 2 ** 45 }]);
  const orphan = { user_id: 'nobody', kind: 'reminder', owed_at: 0 };
  await expect(app.store.write((tx) => tx.db.insertInto('owed_mail').values(orphan).execute())).rejects.toThrow(
    /foreign key/i,
  );
});

test('reads go on while many snapshots are open', async () => {
  const { store } = await testApp();
  let finish = () => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const snapshots = Array.from({ length: 8 }, () => store.snapshot(() => finished));
  expect(await store.db.selectFrom('users').select('id').execute()).toEqual([]);
  finish();
  await Promise.all(snapshots);
});
