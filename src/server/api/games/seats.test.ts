import { expect, test } from 'vitest';
import { testServer } from '../../../../test/support/fixtures.ts';
import { gameBetween } from '../../../../test/support/stored-games.ts';

const ME = { kind: 'me' };
const BOT = { kind: 'bot', level: 'beginner' };
const local = (name: string) => ({ kind: 'local', name });
const namesIn = ({ seats }) => seats.map(({ name }) => name);

test.each(['standard', 'classic'])('one who has resigned cannot cancel a %s game for the others', async (rules) => {
  const { guest } = await testServer();
  const [ada, bob, cy] = [await guest('Ada'), await guest('Bob'), await guest('Cy')];
  const path = await gameBetween([ada, bob, cy], { rules });
  expect((await bob.post(`${path}/resign`, {})).view.canCancel).toBe(false);
  await expect(bob.post(`${path}/cancel`)).rejects.toMatchObject({ code: 'too-late-to-cancel' });
  expect(await cy.get(path)).toMatchObject({ status: 'playing', view: { canCancel: true } });
  expect((await cy.post(`${path}/cancel`)).status).toBe('cancelled');
});

test.each([
  [
    [local('ADA'), ME, local('Ada 2')],
    ['ADA 3', 'Ada', 'Ada 2'],
  ],
  [
    [ME, local('Bo'), local('B\u200do')],
    ['Ada', 'Bo', 'B\u200do 2'],
  ],
  [
    [ME, BOT, BOT, BOT],
    ['Ada', 'Beginner bot', 'Beginner bot 2', 'Beginner bot 3'],
  ],
])('no two seats share a name: %j', async (seats, names) => {
  const ada = await (await testServer()).guest('Ada');
  const made = await ada.post('/games', { seats });
  const read = await ada.get(`/games/${made.id}`);
  const [listed] = (await ada.get('/games')).current;
  expect([made, read, listed, { seats: read.view.players }].map(namesIn)).toEqual([names, names, names, names]);
});

test('nor after a player joins, or takes another name', async () => {
  const { guest } = await testServer();
  const [ada, bob] = [await guest('Ada'), await guest('Bob')];
  const { id, invitation } = await ada.post('/games', { seats: [ME, local('Bob'), local('Cy'), { kind: 'open' }] });
  expect(namesIn(await bob.post(`/invitations/${invitation}/accept`))).toEqual(['Ada', 'Bob 2', 'Cy', 'Bob']);
  await ada.patch('/me', { name: 'Cy' });
  expect(namesIn(await bob.get(`/games/${id}`))).toEqual(['Cy', 'Bob 2', 'Cy 2', 'Bob']);
});
