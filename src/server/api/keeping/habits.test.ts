import { expect, test } from 'vitest';
import { exported } from '../../../../test/support/exported.ts';
import { testServer } from '../../../../test/support/fixtures.ts';
import { dealing, gameBetween, move } from '../../../../test/support/stored-games.ts';
import { keepingArea } from '../../../app/keeping/area.ts';
import { standard } from '../../../crossword/ruleset.ts';

const ONE_MISS = { games: 1, habits: [{ skill: 'bingo', found: 0, chances: 1 }] };
const NONE = { games: 0, habits: [] };

/** Ada has played CUT with the letters of PICTURE. */
async function afterAMiss() {
  const { app, guest } = await testServer({ random: dealing(standard, 'CEIPRTU AAEHLNS') });
  const [ada, bob] = [await guest('Ada'), await guest('Bob')];
  const game = await gameBetween([ada, bob]);
  await move(ada, game, '8G CUT');
  await bob.post(`${game}/resign`, {});
  const path = game.replace('games', 'reviews');
  return { app, guest, ada, bob, game, path, analysis: await ada.get(path) };
}

test('a game is judged by my words, for me alone, and so is another try if I ask', async () => {
  const { ada, bob, path, analysis } = await afterAMiss();
  expect(analysis.withinReach).toMatchObject([
    { seat: 0, turns: [{ cause: 'bingo', loss: 68, better: { word: 'PICTURE' } }] },
  ]);
  expect((await bob.get(path)).withinReach).toMatchObject([{ seat: 1, turns: [] }]);
  const tryCute = (player, query) =>
    player.post(`${path}/turns/1/attempts${query}`, { kind: 'typed', text: '8G CUTE' });
  expect((await tryCute(ada, '?words=known')).withinReach).toEqual({ gain: 2, loss: 66 });
  expect(await tryCute(ada, '')).not.toHaveProperty('withinReach');
  expect(await tryCute(bob, '?words=known')).not.toHaveProperty('withinReach');
});

test('a game counts once in my habits, and not at all once I take it back', async () => {
  const { guest, ada, game } = await afterAMiss();
  const file = (await ada.send('GET', `${game}/gcg`)).bytes;
  const cy = await guest('Cy');
  for (const player of [ada, cy]) {
    const { id } = await player.post('/reviews', file);
    await player.post(`/reviews/${id}/keep`, { seat: 0 });
    expect(await player.get('/keeping/habits')).toEqual(ONE_MISS);
    await player.delete(`/reviews/${id}/keep`);
    expect(await player.get('/keeping/habits')).toEqual(player === ada ? ONE_MISS : NONE);
  }
});

test('a game stored before there were habits joins them when it is opened', async () => {
  const { app, ada, path, analysis } = await afterAMiss();
  await app.store.write((tx) => tx.db.updateTable('reviewed_seats').set({ reach: null, habits: null }).execute());
  expect(await ada.get('/keeping/habits')).toEqual(NONE);
  expect((await ada.get(path)).withinReach).toMatchObject([
    { turns: [{ better: analysis.withinReach[0].turns[0].better }] },
  ]);
  expect(await ada.get('/keeping/habits')).toEqual(ONE_MISS);
});

test('habits go with a guest into an account, and into its export', async () => {
  const { app, guest, ada } = await afterAMiss();
  const cy = await guest('Cy');
  const [from, to] = [(await ada.get('/me')).user.id, (await cy.get('/me')).user.id];
  await app.store.write((tx) => keepingArea.mergeUser(app, tx, from, to));
  expect(await cy.get('/keeping/habits')).toEqual(ONE_MISS);
  expect(await exported(keepingArea.exportUser(app, to))).toMatchObject({ habits: ONE_MISS });
});
