import { expect, test, vi } from 'vitest';
import { testServer } from '../../test/support/fixtures.ts';
import { errorFrom } from '../core/refusal.ts';
import { refusalFor } from './refusals.ts';

test.each([
  ['application/x-www-form-urlencoded', 'name=Ada', 'media-type', /^Send the body as application\/json/],
  ['application/json', '{"name":', 'json', /^The body is not valid JSON\.$/],
])('a body of %s that cannot be read is refused with a sentence', async (type, body, reason, message) => {
  const { url } = await testServer();
  const reply = await fetch(`${url}/api/v1/guests`, { method: 'POST', headers: { 'content-type': type }, body });
  expect(reply.status).toBe(400);
  expect(await reply.json()).toEqual({
    error: { code: 'bad-request', reason, message: expect.stringMatching(message) },
  });
});

test('a route that needs no body takes an empty one that is called JSON', async () => {
  const ada = await (await testServer()).guest();
  const json = { 'content-type': 'application/json' };
  expect((await ada.send('POST', '/me/links', undefined, json)).status).toBe(200);
  expect((await ada.send('POST', '/games', undefined, json)).status).toBe(400);
});

test.each([
  ['storage-unavailable', 1],
  ['server-unavailable', 0],
])('%s is logged %i times, as a stop is no fault', (code, times) => {
  const log = { error: vi.fn() };
  refusalFor(errorFrom({ code, message: 'Not now.' }) as never, { log } as never);
  expect(log.error).toHaveBeenCalledTimes(times);
});
