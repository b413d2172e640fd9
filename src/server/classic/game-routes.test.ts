import { expect, test } from 'vitest';
import { classicClient } from '../../../test/support/classic-client.ts';
import { testClock, testServer } from '../../../test/support/fixtures.ts';
import { dealing } from '../../../test/support/stored-games.ts';
import { createTestDatabase } from '../../../test/support/test-database.ts';
import { classic } from '../../crossword/ruleset.ts';

const BAD = { code: 400, reason: 'badRequest' };
const UNKNOWN = { code: 404, reason: 'notFound' };
const SAD = { user_name: 'Ann', x: 0, y: 0, across: true, word: 'sad' };

async function table(options = {}) {
  const server = await testServer({ random: dealing(classic, 'AADGQSS HILPSTU DEEFWXZ'), ...options });
  const client = classicClient(server.url);
  await client.createUsers('Ann', 'Bob', 'Cy');
  return { ...client, server };
}

test('three players play to the end and into the rankings', async () => {
  const { call, newGame } = await table(testClock());
  const game = await newGame('Ann', 'Bob');
  expect(await call('PUT', `${game}/add_user`, { user_name: 'cY' })).toEqual({ message: 'User Cy added!' });
  expect(await call('GET', game)).toMatchObject({ status: 'new', user_turn: 'None', user_letters: '', user_score: 0 });
  expect(await call('PUT', `${game}/start`)).toMatchObject({ user_turn: 'Ann', user_letters: 'aadgqss' });

  const play = (parameters) => call('PUT', `${game}/move`, parameters);
  expect((await play(SAD)).message).toBe('You added 4 for a total score of 4.');
  expect((await play({ user_name: 'bob', x: '2', y: '0', across: 'False', word: 'DUST' })).message).toMatch(/added 6 /);
  const rows = ['sad_______', '__u_______', '__s_______', 'wet_______', ...Array(6).fill('__________')];
  expect(await play({ user_name: 'Cy', x: 0, y: 3, across: 'True', word: 'wet' })).toEqual({
    gameid: game.slice('game/'.length),
    status: 'playing',
    board: rows.join(''),
    ...Object.fromEntries(rows.map((row, y) => [`y${y}`, row])),
    user_turn: 'Ann',
    user_letters: 'agqsyyz',
    user_score: 4,
    players: [
      { user_name: 'Ann', score: 4 },
      { user_name: 'Bob', score: 6 },
      { user_name: 'Cy', score: 5 },
    ],
    winners: [],
    message: 'You added 5 for a total score of 5.',
  });

  expect((await play({ user_name: 'Ann' })).message).toBe('You added 0 for a total score of 4.');
  await play({ user_name: 'Bob', word: '', x: 'nowhere', y: 99 });
  expect(await play({ user_name: 'Cy', word: null })).toMatchObject({
    status: 'over',
    user_turn: 'None',
    winners: ['Bob'],
  });

  const { moves } = await call('GET', `${game}/history`);
  const time = '2030-01-15T12:00:00.000Z';
  expect(moves).toHaveLength(6);
  expect(moves[1]).toEqual({ user_name: 'Bob', x: 2, y: 0, across: false, word: 'dust', moveScore: 6, time });
  expect(moves[4]).toEqual({ user_name: 'Bob', word: '', moveScore: 0, time });
  expect((await call('GET', 'user/rankings')).rankings).toEqual([
    { name: 'Bob', wins: 1, losses: 0 },
    { name: 'Ann', wins: 0, losses: 1 },
    { name: 'Cy', wins: 0, losses: 1 },
  ]);
  await expect(play({ user_name: 'Ann' })).rejects.toMatchObject(BAD);
  await expect(call('PUT', `${game}/cancel`)).rejects.toMatchObject(BAD);
});

test('a new game has one id under two names', async () => {
  const { gameid, urlsafe_key } = await (await table()).call('POST', 'game/new');
  expect(gameid).toMatch(/^[0-9a-f]{32}$/);
  expect(urlsafe_key).toBe(gameid);
});

test('a refused move says why and changes nothing', async () => {
  const { call, startedGame } = await table();
  const game = await startedGame('Ann', 'Bob');
  await call('PUT', `${game}/move`, SAD);
  const before = [await call('GET', game), await call('GET', `${game}/history`)];
  const hit = { user_name: 'Bob', x: 0, y: 5, across: true, word: 'hit' };
  for (const [change, why] of [
    [{ user_name: 'Ann' }, /not your turn/],
    [{ user_name: 'Cy' }, /not your turn/],
    [{ user_name: undefined }, /user_name: .*required/],
    [{ word: 'hex' }, /short of E and X/],
    [{ x: 8 }, /does not fit/],
    [{ y: -1 }, /does not fit/],
    [{ y: 0 }, /holds S/],
    [{ y: 0, word: 'sad' }, /at least one tile/],
    [{ y: 0, word: '...h' }, /a to z/],
    [{ word: 'ß' }, /a to z/],
    [{ x: undefined }, /x, y and across/],
    [{ across: undefined }, /x, y and across/],
    [{ x: 1.5 }, /x: must be a whole number/],
    [{ x: '' }, /x: must be a whole number/],
    [{ across: 'maybe' }, /across: must be true or false/],
  ] as const) {
    const refusal = { ...BAD, message: expect.stringMatching(why) };
    await expect(call('PUT', `${game}/move`, { ...hit, ...change })).rejects.toMatchObject(refusal);
  }
  await expect(call('PUT', `${game}/move`, { ...hit, user_name: 'Nobody' })).rejects.toMatchObject(UNKNOWN);
  expect([await call('GET', game), await call('GET', `${game}/history`)]).toEqual(before);
});

test('an unknown game is 404 to every operation', async () => {
  const { call } = await table();
  for (const path of ['add_user', 'start', 'move', 'cancel']) {
    await expect(call('PUT', `game/none/${path}`, { user_name: 'Ann' })).rejects.toMatchObject(UNKNOWN);
  }
  for (const path of ['game/none', 'game/none/history']) await expect(call('GET', path)).rejects.toMatchObject(UNKNOWN);
});

test('a game takes each user once, up to twenty, and only before its start', async () => {
  const { call, createUsers, newGame, startedGame } = await table();
  const add = (game, user_name) => call('PUT', `${game}/add_user`, { user_name });
  await expect(call('PUT', `${await newGame()}/start`)).rejects.toMatchObject(BAD);
  await expect(call('PUT', `${await newGame('Ann')}/move`, { user_name: 'Ann' })).rejects.toMatchObject(BAD);
  await expect(add(await newGame('Ann'), 'ANN')).rejects.toMatchObject(BAD);
  await expect(add(await newGame(), 'Nobody')).rejects.toMatchObject(UNKNOWN);
  const started = await startedGame('Ann');
  await expect(add(started, 'Bob')).rejects.toMatchObject(BAD);
  await expect(call('PUT', `${started}/start`)).rejects.toMatchObject(BAD);
  const crowd = Array.from({ length: 20 }, (_, index) => `Player ${index}`);
  await createUsers(...crowd);
  await expect(add(await newGame(...crowd), 'Ann')).rejects.toThrow('full');
});

test('cancelling twice succeeds, and a cancelled game is neither listed nor ranked', async () => {
  const { call, newGame, startedGame } = await table();
  const [cancelled, playing, unstarted] = [await startedGame('Ann'), await startedGame('Ann'), await newGame('Ann')];
  await call('PUT', `${cancelled}/move`, SAD);
  for (const _ of [1, 2]) expect(await call('PUT', `${cancelled}/cancel`)).toEqual({ message: 'Game is cancelled.' });
  expect(await call('GET', cancelled)).toMatchObject({ status: 'cancelled', user_turn: 'None', winners: [] });
  const { strings } = await call('GET', 'user/ann/games');
  expect(strings.map((id) => `game/${id}`).sort()).toEqual([playing, unstarted].sort());
  expect((await call('GET', 'user/rankings')).rankings[0]).toEqual({ name: 'Ann', wins: 0, losses: 0 });
});

test('of calls that race, one wins', async () => {
  const { send, call, newGame } = await table();
  const race = async (method, path) => {
    const replies = await Promise.all(Array.from({ length: 6 }, () => send(method, path)));
    return replies.map(({ status }) => status).sort();
  };
  const game = await newGame('Ann');
  expect(await race('POST', 'user?user_name=Di')).toEqual([200, 409, 409, 409, 409, 409]);
  for (const path of ['add_user?user_name=Di', 'start', 'move?user_name=Ann']) {
    expect(await race('PUT', `${game}/${path}`)).toEqual([200, 400, 400, 400, 400, 400]);
  }
  expect((await call('GET', `${game}/history`)).moves).toHaveLength(1);
});

test('a game survives a restart', async ({ onTestFinished }) => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const { call, startedGame, server } = await table(database);
  const game = await startedGame('Ann', 'Bob');
  const { message: _, ...state } = await call('PUT', `${game}/move`, SAD);
  await server.close();
  expect(await classicClient((await testServer(database)).url).call('GET', game)).toEqual(state);
});
