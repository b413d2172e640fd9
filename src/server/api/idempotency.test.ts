import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { ApiClient } from '../../../test/support/api-client.ts';
import { basicNote } from '../../../test/support/study.ts';
import { createTestDatabase } from '../../../test/support/test-database.ts';
import { startTestServer, type TestServer } from '../../../test/support/test-server.ts';
import { cleanUp } from '../../app/upkeep/upkeep.ts';
import { DAY_MS } from '../../core/time.ts';

let server: TestServer;
let now = Date.now();
beforeAll(async () => {
  server = await startTestServer({ now: () => now });
});
afterAll(() => server.close());

const post = (client: ApiClient, path: string, body: unknown, key = 'a key') =>
  client.send('POST', path, body, { 'idempotency-key': key });
const keysOf = ({ user }: ApiClient) =>
  server.app.store.db.selectFrom('idempotency_keys').selectAll().where('user_id', '=', user.id).execute();
const decksOf = ({ user }: ApiClient) =>
  server.app.store.db.selectFrom('decks').select('id').where('owner_id', '=', user.id).execute();

test('every kind of create gives a repeat the first reply, and a new key a new thing', async () => {
  const [ann, ben] = [await server.guest('Ann'), await server.guest('Ben')];
  const deck = await ann.post('/decks', { name: 'Spanish' });
  const game = await ann.post('/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
  await ben.post(`/invitations/${game.invitation}/accept`);
  for (const [path, body] of [
    [`/decks/${deck.id}/notes`, basicNote('tree', 'árbol')],
    ['/games', { seats: [{ kind: 'me' }, { kind: 'open' }] }],
    [`/games/${game.id}/chat`, { text: 'Hello' }],
    ['/hangman/links', { phrase: 'cat' }],
    ['/me/tokens', { label: 'A script' }],
    ['/me/links', undefined],
    ['/imports?name=Pets', Buffer.from('cat,gato\ndog,perro\n')],
  ] as const) {
    const key = randomUUID();
    const first = await post(ann, path, body, key);
    expect(first.status, path).toBe(200);
    expect(await post(ann, path, body, key), path).toMatchObject({ status: 200, body: first.body });
    expect((await post(ann, path, body, randomUUID())).body, path).not.toEqual(first.body);
  }
  expect((await ann.get(`/games/${game.id}/chat`)).messages).toHaveLength(2);
});

test('of repeats sent together one acts, and the others get its reply or are told to wait', async () => {
  const ann = await server.guest();
  const replies = await Promise.all(Array.from({ length: 8 }, () => post(ann, '/hangman/links', { phrase: 'cat' })));
  const outcomes = new Set(replies.map(({ body }) => body.id ?? body.error.code));
  outcomes.delete('in-progress-conflict');
  expect([...outcomes]).toEqual([(await post(ann, '/hangman/links', { phrase: 'cat' })).body.id]);
});

test("a key is its caller's own, is for one request, and is not used up by a refusal", async () => {
  const [ann, ben] = [await server.guest(), await server.guest()];
  expect((await post(ann, '/hangman/links', { phrase: '!' })).status).toBe(400);
  const { body } = await post(ann, '/decks', { name: 'Spanish' });
  expect((await post(ben, '/decks', { name: 'Spanish' })).body.id).not.toBe(body.id);
  expect(await post(ann, '/decks', { name: 'French' })).toMatchObject({
    status: 409,
    body: { error: { code: 'idempotency-key-taken' } },
  });
  expect((await post(ann, '/decks', { name: 'French' }, 'k'.repeat(256))).body.error.message).toContain('1 to 255');
  expect(await decksOf(ann)).toHaveLength(1);
});

test('nothing is stored without a key, nothing readable with one, and nothing once the user has gone', async () => {
  const ann = await server.guest();
  await ann.post('/decks', { name: 'Spanish' });
  expect(await keysOf(ann)).toEqual([]);
  const { body } = await post(ann, '/me/tokens', { label: 'A script' });
  const [row] = await keysOf(ann);
  expect(JSON.stringify(row) + Buffer.from(row!.reply!, 'base64')).not.toContain(body.secret);
  await ann.delete('/me');
  expect(await keysOf(ann)).toEqual([]);
});

test('a request that was cut off is not done again', async () => {
  const ann = await server.guest();
  await post(ann, '/decks', { name: 'Spanish' });
  await server.app.store.write(({ db }) =>
    db.updateTable('idempotency_keys').set({ reply: null }).where('user_id', '=', ann.user.id).execute(),
  );
  expect((await post(ann, '/decks', { name: 'Spanish' })).body.error.code).toBe('in-progress-conflict');
  now += 30_000;
  expect((await post(ann, '/decks', { name: 'Spanish' })).body.error.code).toBe('stale-request');
});

test('the clean-up removes the keys that have expired', async () => {
  const ann = await server.guest();
  await post(ann, '/me/links', undefined, 'old');
  now += 1;
  await post(ann, '/me/links', undefined, 'new');
  now += DAY_MS - 1;
  await cleanUp(server.app);
  expect(await keysOf(ann)).toHaveLength(1);
});

test('a caller who hangs up gets the reply on asking again', async () => {
  const ann = await server.guest();
  const hangUp = new AbortController();
  const [body, headers] = ['cat,gato\ndog,perro\n', { 'idempotency-key': 'a key', ...ann.headers }];
  const request = { method: 'POST', body, headers: { ...headers, 'content-type': 'application/octet-stream' } };
  const first = fetch(`${ann.url}/api/v1/imports`, { ...request, signal: hangUp.signal }).catch(() => {});
  await expect.poll(() => keysOf(ann), { interval: 1, timeout: 20_000 }).toHaveLength(1);
  hangUp.abort();
  await first;
  await expect.poll(async () => (await post(ann, '/imports', Buffer.from(body))).status, { timeout: 20_000 }).toBe(200);
  expect(await decksOf(ann)).toHaveLength(1);
});

test('a key outlasts a restart', async () => {
  const database = await createTestDatabase();
  const first = await startTestServer(database);
  const ann = await first.guest();
  const { body } = await post(ann, '/me/links', undefined);
  await first.close();
  const second = await startTestServer(database);
  ann.url = second.url;
  const repeat = await post(ann, '/me/links', undefined);
  await second.close().then(database.drop);
  expect(repeat).toMatchObject({ status: 200, body });
});
