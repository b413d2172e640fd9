import { get } from 'node:http';
import { expect, test } from 'vitest';
import { testServer } from '../../test/support/fixtures.ts';

const statusUnder = (url, host) =>
  new Promise((resolve) => get(`${url}/healthz`, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)));

test('answers to addresses, private names and the names it was given, and to no other', async () => {
  const { url } = await testServer({ publicUrl: new URL('https://words.example'), allowedHosts: ['Club.example'] });
  const known = ['localhost:1', '[::1]:80', '192.0.2.7', 'attic-pc', 'attic.local.', 'words.example', 'club.example'];
  for (const host of known) expect(await statusUnder(url, host), host).toBe(200);
  for (const host of ['other.example', 'localhost.other.example', '127.0.0.1.other.example']) {
    expect(await statusUnder(url, host), host).toBe(403);
  }
});

test.each([{ origin: 'http://other.example' }, { origin: 'null' }, { 'sec-fetch-site': 'cross-site' }])(
  "refuses a call from another site's page: %o",
  async (headers) => {
    const guest = await (await testServer()).guest();
    expect(await guest.send('POST', '/guests', {}, headers)).toMatchObject({ status: 403 });
    Object.assign(guest.headers, headers);
    await expect(guest.listen()).rejects.toThrow('403');
  },
);

test('a live connection needs a sign-in, and carries only its own events', async () => {
  const server = await testServer();
  await expect(server.stranger().listen()).rejects.toThrow('401');
  const [ada, bob] = [await server.guest(), await server.guest()];
  const { events } = await ada.listen();
  await server.app.store.write(async (tx) => {
    await server.app.events.publish(tx, [bob.user.id], { type: 'for-bob' });
    await server.app.events.publish(tx, [ada.user.id], { type: 'for-ada' });
  });
  await expect.poll(() => events, { timeout: 10_000 }).toEqual([{ type: 'for-ada' }]);
});

test.each([
  ['a wrong type', { name: 5 }, 400, /^name: /],
  ['NUL', { name: 'a\0b' }, 400, /NUL/],
  ['deep nesting', { name: 'a', more: JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`) }, 400, /16 levels/],
  ['a large body', { name: 'a'.repeat(70_000) }, 413, /64 kB/],
])('refuses %s with a sentence', async (_, sent, status, message) => {
  const reply = await (await testServer()).stranger().send('POST', '/guests', sent);
  expect(reply).toMatchObject({ status, body: { error: { message: expect.stringMatching(message) } } });
});

test('an unknown or malformed API address is a refusal, not a page', async () => {
  const stranger = (await testServer()).stranger();
  await expect(stranger.get('/nothing')).rejects.toMatchObject({ status: 404, code: 'route-not-found' });
  await expect(stranger.get('/%E0%A4%A')).rejects.toMatchObject({ status: 400, code: 'bad-request' });
});

test('describes its API', async () => {
  const { paths } = await (await testServer()).stranger().get('/openapi.json');
  expect(paths['/api/v1/guests'].post.requestBody).toBeDefined();
});

test('a port in use is explained', async () => {
  const port = Number(new URL((await testServer()).url).port);
  await expect(testServer({ port })).rejects.toThrow(`Port ${port} is in use`);
});
