import { expect, test } from 'vitest';
import { classicClient } from '../../../test/support/classic-client.ts';
import { testClock, testServer } from '../../../test/support/fixtures.ts';
import { gameBetween } from '../../../test/support/stored-games.ts';
import { updateUser } from '../../store/accounts/users.ts';
import { countUse } from '../../store/rate-limits.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const FORM_TYPE = { 'content-type': 'application/x-www-form-urlencoded' };

const refusal = (code, reason) => ({
  status: code,
  body: {
    error: { code, message: expect.any(String), errors: [{ domain: 'global', reason, message: expect.any(String) }] },
  },
});

test('a parameter may come in the query, a JSON body or a form body', async () => {
  const { send, call } = classicClient((await testServer()).url);
  await send('POST', 'user?user_name=a');
  await send('POST', 'user?user_name=b', { headers: JSON_TYPE });
  await send('POST', 'user?user_name=c', { headers: FORM_TYPE });
  await send('POST', 'user', { headers: FORM_TYPE, body: 'user_name=d+%C3%A9&email=' });
  await send('POST', 'user?email=e@example.com', { headers: JSON_TYPE, body: '{"user_name": "e"}' });
  await send('POST', 'user', { body: '{"user_name": "f"}' });
  const multipart = { 'content-type': 'multipart/form-data; boundary=B' };
  const part = '--B\r\nContent-Disposition: form-data; name="user_name"\r\n\r\ng é\r\n--B--\r\n';
  await send('POST', 'user', { headers: multipart, body: part });
  expect(await send('POST', 'user', { headers: multipart, body: 'h' })).toEqual(refusal(400, 'badRequest'));
  expect(await call('GET', 'user/all')).toEqual({ strings: ['a', 'b', 'c', 'd é', 'e', 'f', 'g é'] });
});

test("every refusal has the classic form, those of the server's guards too", async () => {
  const { send } = classicClient((await testServer()).url);
  for (const body of ['{', '[]', '"text"', `{"a": ${'['.repeat(40)}${']'.repeat(40)}}`]) {
    expect(await send('POST', 'game/new', { headers: JSON_TYPE, body })).toEqual(refusal(400, 'badRequest'));
  }
  expect(await send('POST', 'user', { headers: FORM_TYPE, body: 'a'.repeat(70_000) })).toEqual(
    refusal(413, 'badRequest'),
  );
  expect(await send('GET', 'user/%E0%A4%A/games')).toEqual(refusal(400, 'badRequest'));
  expect(await send('GET', 'nothing')).toEqual(refusal(404, 'notFound'));
  expect(await send('GET', 'user/all', { headers: { host: 'other.example' } })).toEqual(refusal(403, 'forbidden'));
});

test('by default it answers only this machine', async () => {
  const { send } = classicClient((await testServer()).url);
  for (const host of ['localhost:8080', '127.0.0.1', '[::1]:8080']) {
    expect((await send('GET', 'user/all', { headers: { host } })).status).toBe(200);
  }
  const forwarded = ['x-forwarded-for', 'x-forwarded-proto', 'x-real-ip', 'cf-connecting-ip', 'forwarded', 'via'];
  for (const headers of [{ host: 'attic.local' }, ...forwarded.map((name) => ({ [name]: '192.0.2.7' }))]) {
    expect(await send('GET', 'user/all', { headers }), JSON.stringify(headers)).toEqual(refusal(403, 'forbidden'));
  }
});

test('a server that others can reach keeps it closed until --classic-api', async () => {
  const publicUrl = new URL('https://words.example');
  const status = async ({ url }) => (await classicClient(url).send('GET', 'user/all')).status;
  expect(await status(await testServer({ publicUrl }))).toBe(403);
  expect(await status(await testServer({ publicUrl, classicApi: true }))).toBe(200);
  const onEveryAddress = await testServer();
  Object.assign(onEveryAddress.server.hosting, { host: '0.0.0.0' });
  expect(await status(onEveryAddress)).toBe(403);
});

test("another site's page cannot drive it, even when it is open", async () => {
  const { send, call } = classicClient((await testServer({ classicApi: true })).url);
  for (const from of [{ origin: 'http://other.example' }, { 'sec-fetch-site': 'cross-site' }]) {
    const sent = { headers: { ...FORM_TYPE, ...from }, body: 'user_name=Ann' };
    expect(await send('POST', 'user', sent)).toEqual(refusal(403, 'forbidden'));
  }
  expect(await call('GET', 'user/all')).toEqual({ strings: [] });
});

test('other machines have a rate limit, and this one has none', async () => {
  const clock = testClock();
  const { app, url } = await testServer({ classicApi: true, now: clock.now });
  const { send } = classicClient(url);
  const fromAfar = () => send('GET', 'user/all', { headers: { host: 'attic.local' } });
  await app.store.write(async ({ db }) => {
    await countUse(db, 'classic-calls:127.0.0.1', clock.now(), 60_000);
    await db.updateTable('rate_limits').set({ used: 1799 }).execute();
  });
  expect((await fromAfar()).status).toBe(200);
  expect(await fromAfar()).toEqual(refusal(429, 'rateLimitExceeded'));
  expect((await send('GET', 'user/all')).status).toBe(200);
  clock.advance(60_000);
  expect((await fromAfar()).status).toBe(200);
});

test("it and the web app do not see each other's players and games", async () => {
  const server = await testServer();
  const { call, createUsers, newGame } = classicClient(server.url);
  const [ada, bob] = [await server.guest('Ada'), await server.guest('Bob')];
  await server.app.store.write(({ db }) => updateUser(db, ada.user.id, { kind: 'account', name_key: 'ada' }));
  const path = await gameBetween([ada, bob], { rules: 'classic' });
  await createUsers('Cy');

  const theirs = path.replace('/games', 'game');
  for (const ending of ['', '/history'])
    await expect(call('GET', theirs + ending)).rejects.toMatchObject({ code: 404 });
  for (const ending of ['add_user', 'start', 'move', 'cancel']) {
    await expect(call('PUT', `${theirs}/${ending}`, { user_name: 'Cy' })).rejects.toMatchObject({ code: 404 });
  }
  await expect(createUsers('ada')).rejects.toMatchObject({ code: 409 });
  await expect(newGame('Ada')).rejects.toMatchObject({ code: 404 });
  await expect(call('GET', 'user/Ada/games')).rejects.toMatchObject({ code: 404 });

  const ours = await newGame('Cy');
  await expect(ada.get(`/${ours.replace('game', 'games')}`)).rejects.toMatchObject({ status: 404 });
  await call('PUT', `${ours}/start`);
  await call('PUT', `${ours}/move`, { user_name: 'Cy' });
  await bob.post(`${path}/resign`);
  expect((await call('GET', 'user/all')).strings).toEqual(['Cy']);
  expect((await call('GET', 'user/rankings')).rankings).toEqual([{ name: 'Cy', wins: 1, losses: 0 }]);
  expect((await ada.get('/rankings')).rankings.map(({ name }) => name)).toEqual(['Ada', 'Bob']);
});

test('it has an explorer, and an OpenAPI document of its eleven operations alone', async () => {
  const { url } = await testServer();
  expect(await (await fetch(`${url}/_ah/api/explorer`)).text()).toContain('<title>WordWars</title>');
  const { paths } = await classicClient(url).call('GET', 'openapi.json');
  expect(Object.keys(paths)).toHaveLength(11);
  const { operationId, parameters } = paths['/_ah/api/wordwars/v1/game/{gameid}/move'].put;
  expect(operationId).toBe('make_move');
  expect(JSON.stringify(paths)).not.toContain(String(Number.MAX_SAFE_INTEGER));
  expect(parameters.map(({ name, required, schema }) => `${name}${required ? '' : '?'}: ${schema.type}`)).toEqual([
    'user_name: string',
    'word?: string',
    'x?: integer',
    'y?: integer',
    'across?: boolean',
    'gameid: string',
  ]);
});
