import { expect, test } from 'vitest';
import { testClock } from '../../../test/support/fixtures.ts';
import { gamesTable } from '../../../test/support/games-table.ts';
import { HOUR_MS } from '../../core/time.ts';
import { countUse } from '../../store/rate-limits.ts';
import { resignFromGame } from './moves.ts';
import { startRematch } from './new-game.ts';

test('a user may have 200 unfinished games', async () => {
  const { app, ada, create } = await gamesTable();
  const another = () => create(ada, { kind: 'me' }, { kind: 'bot', level: 'casual' });
  const { id } = await another();
  await Promise.all(Array.from({ length: 199 }, another));
  await expect(another()).rejects.toMatchObject({ code: 'too-many-games' });
  await resignFromGame(app, ada, { id });
  expect((await another()).status).toBe('playing');
});

test('a user may start 600 games an hour, rematches among them', async () => {
  const clock = testClock();
  const { app, ada, bob, create } = await gamesTable({ now: clock.now });
  const another = (user) => create(user, { kind: 'me' }, { kind: 'bot', level: 'casual' });
  const { id } = await resignFromGame(app, ada, { id: (await another(ada)).id });
  await app.store.write((tx) => countUse(tx.db, `new-games:${ada.id}`, clock.now(), HOUR_MS, 598));
  await another(ada);
  await expect(another(ada)).rejects.toThrow('Too many new games. Try again in 60 minutes.');
  await expect(startRematch(app, ada, { id })).rejects.toMatchObject({ code: 'too-many-requests' });
  await another(bob);
  clock.advance(HOUR_MS);
  expect((await startRematch(app, ada, { id })).status).toBe('playing');
});
