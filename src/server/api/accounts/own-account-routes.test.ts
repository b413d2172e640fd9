import { once } from 'node:events';
import { expect, test } from 'vitest';
import { testServer } from '../../../../test/support/fixtures.ts';

const ada = { name: 'Ada', password: 'correct horse' };

async function adaOnTwoDevices() {
  const server = await testServer();
  const [laptop, phone] = [server.stranger(), server.stranger()];
  await laptop.post('/accounts', ada);
  await phone.post('/sessions', ada);
  return { server, laptop, phone };
}

test('a token acts as its maker until it is revoked, which also ends its live connection', async () => {
  const { server, laptop } = await adaOnTwoDevices();
  const program = server.stranger();
  program.headers.authorization = `Bearer ${(await laptop.post('/me/tokens', { label: 'My bot' })).secret}`;
  const closed = once((await program.listen()).socket, 'close');
  const { id } = (await laptop.get('/me/credentials')).credentials.find(({ label }) => label === 'My bot');

  await expect((await server.guest()).delete(`/me/credentials/${id}`)).rejects.toMatchObject({ status: 404 });
  expect((await program.get('/me')).user.name).toBe('Ada');
  await laptop.delete(`/me/credentials/${id}`);
  expect((await closed)[0]).toBe(4401);
  await expect(program.get('/me/credentials')).rejects.toMatchObject({ status: 401 });
});

test('changing the password needs the old one, and signs out the other devices', async () => {
  const { laptop, phone } = await adaOnTwoDevices();
  const password = 'battery staple';
  await expect(laptop.put('/me/password', { current: 'no', password })).rejects.toMatchObject({
    code: 'wrong-password',
  });
  await laptop.put('/me/password', { current: ada.password, password });
  expect((await laptop.get('/me')).user.name).toBe('Ada');
  expect((await phone.get('/me')).user).toBeNull();
  expect((await phone.post('/sessions', { ...ada, password })).user.name).toBe('Ada');
});

test('renaming frees the old name', async () => {
  const { server, laptop } = await adaOnTwoDevices();
  expect((await laptop.patch('/me', { name: '<b>a/b</b>' })).user.name).toBe('<b>a/b</b>');
  expect((await server.stranger().post('/accounts', ada)).user.name).toBe('Ada');
  await expect(laptop.patch('/me', { name: 'ada' })).rejects.toMatchObject({ status: 409 });
});

test('the export holds the account and no secret', async () => {
  const data = await (await adaOnTwoDevices()).laptop.get('/me/export');
  expect(data).toMatchObject({ user: { name: 'Ada' }, signIns: [{ kind: 'session' }, { kind: 'session' }] });
  expect(JSON.stringify(data)).not.toMatch(/argon2|hash/);
});

test('deleting an account needs its password, and leaves no row of it', async () => {
  const { server, laptop, phone } = await adaOnTwoDevices();
  await expect(laptop.delete('/me')).rejects.toMatchObject({ code: 'wrong-password' });
  await laptop.delete('/me', ada);
  expect((await phone.get('/me')).user).toBeNull();
  for (const table of ['users', 'credentials']) {
    expect(await server.app.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});
