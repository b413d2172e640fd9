import { expect, test } from 'vitest';
import { testServer } from '../../test/support/fixtures.ts';
import { encodeCall, makeClient } from './client.ts';
import { ROUTES } from './contract.ts';

test('a call by name reaches the app through any transport', async () => {
  const ann = await (await testServer()).guest();
  const names: string[] = [];
  const api = makeClient(ROUTES, ({ name, method, path, body }) => {
    names.push(name);
    return ann.call(method, path, body);
  });
  const link = await api.makeHangmanLink({ phrase: 'ab' });
  const { id } = await api.startHangman({ linkId: link.id });
  expect(await api.guessLetter({ id, letter: 'b' })).toMatchObject({ shown: [null, 'b'] });
  expect(names).toEqual(['makeHangmanLink', 'startHangman', 'guessLetter']);
});

test("an input is dealt out to the path, the query and the body, and users' text stays text", () => {
  const route = { method: 'PATCH', path: '/decks/:id/notes', query: ['search', 'tag'], body: 'json' } as const;
  expect(encodeCall(route, { id: '../me?', search: 'a&b=c', tag: undefined, action: 'delete' })).toEqual({
    method: 'PATCH',
    path: '/decks/..%2Fme%3F/notes?search=a%26b%3Dc',
    body: { action: 'delete' },
  });
});
