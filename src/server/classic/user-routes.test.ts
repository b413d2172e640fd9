import { expect, test } from 'vitest';
import { classicClient } from '../../../test/support/classic-client.ts';
import { testServer } from '../../../test/support/fixtures.ts';
import { setSignUps } from '../../app/accounts/guests.ts';

const table = async () => classicClient((await testServer()).url);

test('a name is taken in any letter case', async () => {
  const { send, call } = await table();
  expect(await call('POST', 'user', { user_name: 'José', email: 'j@example.com' })).toEqual({
    message: 'User José created!',
  });
  const message = 'The name JOSÉ is taken.';
  expect(await send('POST', 'user?user_name=JOS%C3%89')).toEqual({
    status: 409,
    body: { error: { code: 409, message, errors: [{ domain: 'global', reason: 'conflict', message }] } },
  });
});

test('while sign-ups are closed, no name can be taken, and those who have one play on', async () => {
  const server = await testServer({ classicApi: true });
  const { call } = classicClient(server.url);
  await call('POST', 'user', { user_name: 'Ann' });
  await setSignUps(server.app, 'closed');
  await expect(call('POST', 'user', { user_name: 'Eve' })).rejects.toMatchObject({ code: 403, reason: 'forbidden' });
  expect(await call('GET', 'user/all')).toEqual({ strings: ['Ann'] });
  expect(await call('GET', 'user/Ann/games')).toEqual({ strings: [] });
});

test('a bad name or email makes no user', async () => {
  const { call } = await table();
  const names = [undefined, '', ' ', 'a'.repeat(41), '..', 'a\nb', 'a\0b', ['a']].map((user_name) => ({ user_name }));
  for (const user of [...names, { user_name: 'Ann', email: 'ann' }]) {
    await expect(call('POST', 'user', user)).rejects.toMatchObject({ code: 400, reason: 'badRequest' });
  }
  expect(await call('GET', 'user/all')).toEqual({ strings: [] });
  await expect(call('GET', 'user/Ann/games')).rejects.toMatchObject({ code: 404, reason: 'notFound' });
});

test('awkward names work in every route', async () => {
  const { call, createUsers, startedGame } = await table();
  const names = ['<b>', 'a/b', 'José', 'all', 'rankings', 'None', '100%', 'a?b#c;d', "O'Neil +", '🦉'.repeat(40)];
  await createUsers(...names);
  const game = await startedGame(...names);
  for (const name of names) {
    const encoded = encodeURIComponent(name.toUpperCase());
    expect(await call('GET', `user/${encoded}/games`)).toEqual({ strings: [game.slice('game/'.length)] });
    await call('PUT', `${game}/move?user_name=${encoded}`);
  }
  expect((await call('GET', game)).winners).toEqual(names);
  expect((await call('GET', `${game}/history`)).moves.map(({ user_name }) => user_name)).toEqual(names);
  expect((await call('GET', 'user/all')).strings.sort()).toEqual(names.toSorted());
  const { rankings } = await call('GET', 'user/rankings');
  expect(rankings).toEqual(expect.arrayContaining(names.map((name) => ({ name, wins: 1, losses: 0 }))));
});

test('rankings put the unbeaten first, then go by wins ÷ losses, and equals by name', async () => {
  const { call, createUsers, startedGame } = await table();
  const records = { Yan: [2, 0], Xi: [1, 0], Wes: [3, 2], ann: [1, 1], Bob: [2, 2], Val: [0, 1] };
  await createUsers('Absent', 'Rival', ...Object.keys(records));
  const beat = async (winner, loser) => {
    const game = await startedGame(winner, loser);
    const word = (await call('GET', game)).user_letters[0];
    await call('PUT', `${game}/move`, { user_name: winner, x: 0, y: 0, across: true, word });
    for (const user_name of [loser, winner]) await call('PUT', `${game}/move`, { user_name });
  };
  for (const [name, [wins, losses]] of Object.entries(records)) {
    for (let game = 0; game < wins! + losses!; game++) await (game < wins! ? beat(name, 'Rival') : beat('Rival', name));
  }
  const { rankings } = await call('GET', 'user/rankings');
  expect(rankings.map(({ name, wins, losses }) => `${name} ${wins}:${losses}`)).toEqual([
    'Yan 2:0',
    'Xi 1:0',
    'Wes 3:2',
    'ann 1:1',
    'Bob 2:2',
    'Rival 6:9',
    'Val 0:1',
    'Absent 0:0',
  ]);
});
