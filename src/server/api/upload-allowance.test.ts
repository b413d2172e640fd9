import { expect, test } from 'vitest';
import { testClock, testServer } from '../../../test/support/fixtures.ts';
import { openUpload } from '../../../test/support/open-upload.ts';
import { basicNote } from '../../../test/support/study.ts';
import { makeToken } from '../../app/accounts/credentials.ts';
import { owner } from '../../app/accounts/owner.ts';
import { DAY_MS } from '../../core/time.ts';

const KB = 1024;
const GB = KB ** 3;

/** Sends a list of just under so many kB, with its length stated or in chunks. */
function preview(player, kilobytes, isChunked = false) {
  const list = `perro,${'g'.repeat(kilobytes * KB - 10)}`;
  const { body, outcome } = openUpload(player, isChunked ? undefined : list.length);
  body.end(list);
  return outcome;
}

const kilobytesUsed = async ({ app }) =>
  (await app.store.db.selectFrom('rate_limits').select('used').where('bucket', 'like', 'upload-volume%').execute()).map(
    ({ used }) => used,
  );

/** Announces files of so many bytes in all, which count for as long as they may still arrive. */
function announce(player, bytes) {
  const sizes = Array.from({ length: Math.ceil(bytes / (GB / 2)) }, (_, n) => Math.min(GB / 2, bytes - (n * GB) / 2));
  return sizes.map((size) => openUpload(player, size).body);
}

test('a player has an allowance for each day, and what is refused uses none of it', async () => {
  const clock = testClock();
  const server = await testServer({ now: clock.now });
  const guest = await server.guest();
  const deck = await guest.post('/decks', { name: 'Spanish' });
  const addNote = () => guest.post(`/decks/${deck.id}/notes`, basicNote('perro', 'dog'));
  const open = announce(guest, 2 * GB - 5 * KB);
  await expect.poll(() => kilobytesUsed(server)).toContain(2 * KB ** 2 - 5);
  const refusal = 'Too many uploads (the limit is 2 GB a day). Try again in 24 hours.';
  expect([await preview(guest, 6), await preview(guest, 6, true)]).toEqual([refusal, refusal]);
  expect([await preview(guest, 2), await preview(guest, 2, true)]).toEqual(['previewed', 'previewed']);
  await addNote();
  await expect(addNote()).rejects.toThrow(refusal);
  await guest.post('/decks', { name: 'Small requests go on' });
  clock.advance(DAY_MS);
  await addNote();
  for (const body of open) body.destroy();
});

test('a file that never arrives uses up nothing', async () => {
  const server = await testServer();
  const guest = await server.guest();
  await preview(guest, 3);
  const [body] = announce(guest, 100 * KB);
  await expect.poll(() => kilobytesUsed(server)).toEqual([103, 103]);
  body.destroy();
  await expect.poll(() => kilobytesUsed(server)).toEqual([3, 3]);
});

test('new guests at one address share an allowance, and the owner has no limit', async () => {
  const server = await testServer();
  const open = [];
  for (let guest = 0; guest < 5; guest++) open.push(...announce(await server.guest(), 2 * GB));
  await expect.poll(() => kilobytesUsed(server)).toContain(10 * KB ** 2);
  expect(await preview(await server.guest(), 1)).toContain('from this address (the limit is 10 GB a day)');
  const { secret: token } = await makeToken(server.app, await owner(server.app), { label: 'Test' });
  expect(await preview({ url: server.url, headers: { authorization: `Bearer ${token}` } }, 1)).toBe('previewed');
  for (const body of open) body.destroy();
});

test('a route for files parses no large JSON, and a note holds no endless list', async () => {
  const guest = await (await testServer()).guest();
  const deck = `/decks/${(await guest.post('/decks', { name: 'Spanish' })).id}`;
  await expect(guest.post(`${deck}/media`, 'a'.repeat(2 ** 20))).rejects.toThrow('application/octet-stream');
  await expect(guest.post(`${deck}/notes`, { tags: Array(20_000).fill(0) })).rejects.toThrow('20,000 values');
});
