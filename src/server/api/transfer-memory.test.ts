import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testServer } from '../../../test/support/fixtures.ts';
import { openUpload } from '../../../test/support/open-upload.ts';
import { basicNote, deckOf } from '../../../test/support/study.ts';

const MB = 2 ** 20;
const listOf = (megabytes) => Buffer.from(`perro,${'dog '.repeat(2 ** 14)}\n`.repeat(16 * megabytes));

function send(player, bytes, statedBytes?) {
  const upload = openUpload(player, statedBytes);
  onTestFinished(() => void upload.body.destroy());
  const sent = new Promise((resolve) => upload.body.write(bytes, resolve));
  return { ...upload, sent };
}

/** What a player is told on announcing a file of the largest size. It is not sent, so an admitted one gets no reply. */
async function announceLargest(player) {
  const { body, outcome } = openUpload(player, 512 * MB);
  setTimeout(() => body.destroy(), 300);
  return outcome;
}

test.each([undefined, 512 * MB])('an upload that sends two bytes of %s and waits holds up nobody', async (stated) => {
  const server = await testServer();
  const [idler, other] = [await server.guest(), await server.guest()];
  await send(idler, 'a,', stated).sent;
  for (const player of [other, idler]) expect((await player.post('/imports/preview', listOf(2))).report).toBeDefined();
});

test("a player's files leave room for those of others, and give their room back", async () => {
  const server = await testServer();
  const [hog, other] = [await server.guest(), await server.guest()];
  const { body, sent } = send(hog, Buffer.alloc(150 * MB));
  await sent;
  expect(await announceLargest(hog)).toBe('Your other large files are still on their way. Wait for them.');
  await expect.poll(() => announceLargest(other)).toBe('Other large files are on their way. Try again in a minute.');
  expect((await other.post('/imports/preview', listOf(2))).report).toBeDefined();
  body.destroy();
  await expect.poll(() => announceLargest(hog)).toBe('hung up');
});

test('a download that is not read counts too', async () => {
  const server = await testServer();
  const hog = await server.guest();
  const notes = Array.from({ length: 200 }, (_, n) => basicNote(`Q${n}`, 'a'.repeat(90_000), { format: 'text' }));
  const { deckId } = await deckOf(server.app, hog.user, notes);
  const url = `${server.url}/api/v1/decks/${deckId}/export?format=csv`;
  const unread = await new Promise((resolve) => get(url, { headers: hog.headers }, resolve));
  expect(await announceLargest(hog)).toBe('Your other large files are still on their way. Wait for them.');
  unread.destroy();
});

test('an upload that falls silent for a minute is refused', async () => {
  const guest = await (await testServer()).guest();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  // In this order, or the spy would put the fake back for the tests that follow.
  onTestFinished(() => void vi.restoreAllMocks().useRealTimers());
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const { outcome } = send(guest, 'a,');
  await expect.poll(() => timers.mock.calls.some(([, wait]) => wait === 60_000)).toBe(true);
  vi.advanceTimersByTime(60_000);
  expect(await outcome).toBe('Nothing of the file arrived for 60 seconds. Send it again.');
});
