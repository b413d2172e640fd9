import { expect, test } from 'vitest';
import { testClock, testServer } from '../../../test/support/fixtures.ts';
import { keepWords } from '../../../test/support/practice.ts';
import { dealing, gameBetween, move } from '../../../test/support/stored-games.ts';
import { DAY_MS, HOUR_MS } from '../../core/time.ts';
import { standard } from '../../crossword/ruleset.ts';
import { records } from '../../store/migrations/015-records.ts';
import { schemaOf } from '../../store/schema.ts';

async function table() {
  const clock = testClock();
  const server = await testServer({ now: clock.now, random: dealing(standard, 'CEIPRTU AAEHLNS') });
  await server.app.jobs.stop();
  const [ada, bob] = [await server.guest('Ada'), await server.guest('Bob')];
  await ada.patch('/study/settings', { timeZone: 'Asia/Kathmandu' });
  return { clock, server, app: server.app, ada, bob };
}

async function passOut(players, path) {
  for (let game = await players[0].get(path); game.status === 'playing'; )
    game = await move(players[game.toMove], path, 'pass');
}

test('bests, the average and earnings follow the games, and an upgrade finds the same in their logs', async () => {
  const { app, ada, bob } = await table();
  await keepWords(app, ada.user.id, ['PICTURE']);
  const played = await gameBetween([ada, bob]);
  await move(ada, played, '8D PICTURE');
  await move(bob, played, '8D PICTURES');
  await passOut([ada, bob], played);
  const passed = await gameBetween([ada, bob]);
  await passOut([ada, bob], passed);
  await bob.post(`${await gameBetween([ada, bob])}/resign`, {});
  await passOut([ada, bob], await gameBetween([ada, bob], { rules: 'classic' }));
  await passOut(
    [ada, ada],
    `/games/${(await ada.post('/games', { seats: [{ kind: 'me' }, { kind: 'local', name: 'Cy' }] })).id}`,
  );

  const [high, low] = [(await ada.get(played)).seats[0].score, (await ada.get(passed)).seats[0].score];
  const gameId = played.split('/')[2];
  expect((await ada.get('/progress')).records).toEqual({
    games: 2,
    averageScore: Math.round((high + low) / 2),
    recentAverage: null,
    bestGame: { gameId, score: high },
    bestPlay: { gameId, word: 'PICTURE', score: 78 },
    longestWord: { gameId, word: 'PICTURE' },
  });
  expect(await ada.get('/keeping/progress')).toMatchObject({
    pointsEarned: 78,
    earners: [{ word: 'PICTURE', pointsEarned: 78 }],
  });

  const figures = () =>
    Promise.all([ada, bob].flatMap((player) => [player.get('/progress'), player.get('/kept-words')]));
  const before = await figures();
  await app.store.write(async (tx) => {
    const schema = schemaOf(tx);
    await schema.run('drop table move_times');
    for (const column of ['final_score', 'best_word', 'best_score', 'longest_word'])
      await schema.run(`alter table game_seats drop column ${column}`);
    await schema.run('update kept_words set points_earned = 0');
    await records({
      ...schema,
      addColumn: async (name, column) => name === 'game_seats' && schema.addColumn(name, column),
    });
  });
  expect(await figures()).toEqual(before);
});

test('moves and reviews make one streak, by the player’s own days, however long it is', async () => {
  const { clock, app, ada, bob } = await table();
  expect(await ada.get('/progress')).toMatchObject({ streak: 0, activeToday: false });
  await keepWords(app, ada.user.id, ['PICTURE']);
  for (let day = 0; day < 20; day++) {
    if (day === 18) {
      await ada.put(`/cards/${(await ada.get('/study/next')).card.id}/reviews/1`, { grade: 3 });
    } else await move(ada, await gameBetween([ada, bob]), 'pass');
    clock.advance(DAY_MS);
  }
  expect(await ada.get('/progress')).toMatchObject({ streak: 20, activeToday: false });
  expect((await bob.get('/progress')).streak).toBe(0);
  // In Kathmandu the day turns at 22:15 UTC.
  clock.advance(10.25 * HOUR_MS - 1);
  expect((await ada.get('/progress')).streak).toBe(20);
  clock.advance(1);
  expect((await ada.get('/progress')).streak).toBe(0);
});
