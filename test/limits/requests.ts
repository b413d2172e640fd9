import { expect } from 'vitest';
import { testClock, testServer } from '../support/fixtures.ts';
import { runCli } from '../support/run-cli.ts';
import { basicNote, PNG } from '../support/study.ts';
import { expectEdge, expectEdgeOnly, OPEN_GAME, refusalOf } from './probe.ts';

/** `send` makes a request of a given size, as a guest with a deck. */
const sized =
  (reason: RegExp, send) =>
  async ({ max }) => {
    const ada = await (await testServer()).guest();
    const { id } = await ada.post('/decks', { name: 'Deck' });
    await expectEdge(max, reason, (size) => send(ada, size, `/decks/${id}`));
  };

const letters = (length: number) => 'a'.repeat(length);
/** With a field that nothing reads, so that its JSON has this many bytes. */
const padded = (body: object, bytes: number) => ({
  ...body,
  pad: letters(bytes - JSON.stringify({ ...body, pad: '' }).length),
});
const nested = (levels: number) => (levels === 0 ? 0 : [nested(levels - 1)]);
const TOO_LARGE = /larger than the limit/;

/** Each sign-in link is new, so one that comes again shows that its key was remembered. */
async function linkUnder(client, key: string) {
  const { body } = await client.send('POST', '/me/links', undefined, { 'idempotency-key': key });
  if (body.error) throw new Error(body.error.message);
  return body.secret;
}

export const REQUESTS = {
  "A request's body": sized(TOO_LARGE, (ada, bytes) => ada.patch('/me', padded({ name: 'Ada' }, bytes))),
  "A note's request": sized(TOO_LARGE, (ada, bytes, deck) =>
    ada.post(`${deck}/notes`, padded(basicNote('Q', 'A'), bytes)),
  ),
  'A picture, sound or video added to a note': sized(TOO_LARGE, (ada, bytes, deck) =>
    ada.post(`${deck}/media`, Buffer.concat([PNG], bytes)),
  ),
  "Depth of a request's JSON": sized(/nest/, (ada, levels) => ada.patch('/me', { name: 'Ada', pad: nested(levels) })),
  // The path's parameters, the query, the body, the name and the list are five.
  "Values in a request's JSON": sized(/values/, (ada, values) =>
    ada.patch('/me', { name: 'Ada', pad: Array(values - 5).fill(0) }),
  ),
  'Cards in a scored round': sized(/size/, (ada, size, deck) => ada.get(`${deck}/round?size=${size}`)),
  async 'Time to receive a request'({ max }) {
    expect((await testServer()).server.server.requestTimeout).toBe(max);
  },
  'An `Idempotency-Key`': sized(/characters/, (ada, length) => linkUnder(ada, letters(length))),
  async 'Idempotency keys kept for a player'({ max }) {
    const clock = testClock();
    const ada = await (await testServer({ now: clock.now })).guest();
    const first = await linkUnder(ada, 'first');
    clock.advance(1);
    await Promise.all(Array.from({ length: max - 1 }, (_, key) => linkUnder(ada, `${key}`)));
    expect(await linkUnder(ada, 'first')).toBe(first);
    await linkUnder(ada, 'one more');
    expect(await linkUnder(ada, 'first')).not.toBe(first);
  },
  async 'Time that an idempotency key is kept'({ max }) {
    const clock = testClock();
    const ada = await (await testServer({ now: clock.now })).guest();
    const first = await linkUnder(ada, 'key');
    clock.advance(max - 1);
    expect(await linkUnder(ada, 'key')).toBe(first);
    clock.advance(1);
    expect(await linkUnder(ada, 'key')).not.toBe(first);
  },

  "A player's name": sized(/characters/, (ada, length) => ada.patch('/me', { name: letters(length) })),
  "A token's name": sized(/label/, (ada, length) => ada.post('/me/tokens', { label: letters(length) })),
  "A deck's name": sized(/characters/, (ada, length) => ada.post('/decks', { name: letters(length) })),
  'A chat message': sized(/characters/, async (ada, length) =>
    ada.post(`/games/${(await ada.post('/games', OPEN_GAME)).id}/chat`, { text: letters(length) }),
  ),
  'A Hangman secret': sized(/characters/, (ada, length) => ada.post('/hangman/links', { phrase: letters(length) })),
  'A Hangman clue': sized(/characters/, (ada, length) =>
    ada.post('/hangman/links', { phrase: 'owl', clue: letters(length) }),
  ),
  async 'A password'({ min, max }) {
    const server = await testServer();
    const signUp = (length) =>
      server.stranger().post('/accounts', { name: `Ada ${length}`, password: letters(length) });
    await expectEdge(max, /password has/, signUp);
    expect(await refusalOf(() => signUp(min))).toBe('');
    expect(await refusalOf(() => signUp(min - 1))).toMatch(/password has/);
  },
  'A position given to `moves`': ({ max }) =>
    expectEdgeOnly(max, /longer than/, async (length) => {
      const { stderr } = await runCli(['moves', '-'], { input: `${letters(length)}\n` });
      return { refusal: { message: stderr } };
    }),
};
