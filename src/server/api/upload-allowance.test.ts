import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { testClock, testServer } from '../../../test/support/fixtures.ts';
import { basicNote } from '../../../test/support/study.ts';
import { issueToken } from '../../app/accounts/credentials.ts';
import { owner } from '../../app/accounts/owner.ts';
import { DAY_MS } from '../../core/time.ts';

/** Sends a tiny file in chunks, which counts as one of the largest size, 512 MB. */
async function previewInChunks({ url, headers }) {
  const type = { 'content-type': 'application/octet-stream', 'transfer-encoding': 'chunked' };
  const sent = request(`${url}/api/v1/imports/preview`, { method: 'POST', headers: { ...headers, ...type } });
  const [reply] = await once(sent.end('perro,dog\ngato,cat\n'), 'response');
  return reply.resume().statusCode;
}

test('a player has an allowance for each day, and what is refused uses none of it', async () => {
  const clock = testClock();
  const guest = await (await testServer({ now: clock.now })).guest();
  const deck = await guest.post('/decks', { name: 'Spanish' });
  const addNote = () => guest.post(`/decks/${deck.id}/notes`, basicNote('perro', 'dog'));
  await addNote();
  for (const status of [200, 200, 200, 429]) expect(await previewInChunks(guest)).toBe(status);
  await addNote();
  clock.advance(DAY_MS);
  for (let file = 0; file < 4; file++) expect(await previewInChunks(guest)).toBe(200);
  await expect(addNote()).rejects.toThrow('Too many uploads (the limit is 2 GB a day). Try again in 24 hours.');
  await guest.post('/decks', { name: 'Small requests go on' });
});

test('new guests at one address share an allowance, and the owner has no limit', async () => {
  const server = await testServer();
  for (let guest = 0; guest < 20; guest++) expect(await previewInChunks(await server.guest())).toBe(200);
  expect(await previewInChunks(await server.guest())).toBe(429);
  const token = await issueToken(server.app, (await owner(server.app)).id, 'Test');
  expect(await previewInChunks({ url: server.url, headers: { authorization: `Bearer ${token}` } })).toBe(200);
});

test('a route for files parses no large JSON, and a note holds no endless list', async () => {
  const guest = await (await testServer()).guest();
  const deck = `/decks/${(await guest.post('/decks', { name: 'Spanish' })).id}`;
  await expect(guest.post(`${deck}/media`, 'a'.repeat(2 ** 20))).rejects.toThrow('application/octet-stream');
  await expect(guest.post(`${deck}/notes`, { tags: Array(20_000).fill(0) })).rejects.toThrow('20,000 values');
});
