import { expect, test } from 'vitest';
import { testClock, testServer } from '../../../test/support/fixtures.ts';
import { DAY_MS } from '../../core/time.ts';
import { owner } from '../accounts/owner.ts';
import { cleanUp } from './upkeep.ts';

test('removes only the guests who are long gone and have nothing, and what has expired', async () => {
  const clock = testClock();
  const server = await testServer({ now: clock.now });
  const { app } = server;
  const column = async (table, name) =>
    (await app.store.db.selectFrom(table).select(name).orderBy(name).execute()).map((row) => row[name]);
  await owner(app);
  await server.stranger().post('/accounts', { name: 'Account', password: 'correct horse' });
  const [, player, learner, regular] = await Promise.all(['Idle', 'Player', 'Learner', 'Regular'].map(server.guest));
  await player.post('/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
  await learner.post('/ready-made-decks/q-without-u');
  await regular.post('/me/links');

  clock.advance(29 * DAY_MS);
  await regular.get('/me');
  await cleanUp(app);
  expect(await column('users', 'name')).toContain('Idle');
  expect(await column('credentials', 'kind')).toEqual(Array(5).fill('session'));
  expect(await column('rate_limits', 'bucket')).toEqual([]);
  clock.advance(2 * DAY_MS);
  await cleanUp(app);
  expect(await column('users', 'name')).toEqual(['Account', 'Learner', 'Owner', 'Player', 'Regular']);
});
