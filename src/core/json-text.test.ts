import { expect, test } from 'vitest';
import { jsonText } from './json-text.ts';

async function* lazily(items) {
  yield* items;
}

test('writes lazy lists as JSON.stringify would write arrays, in pieces of bounded length', async () => {
  const notes = Array.from({ length: 40 }, () => ({ text: '"'.repeat(50_000) }));
  const data = (list) => ({
    'a "name"': null,
    absent: undefined,
    decks: list([{ notes: list(notes) }, { notes: list([]) }]),
  });
  const pieces = [];
  for await (const piece of jsonText(data(lazily))) pieces.push(piece);
  expect(pieces.join('') === JSON.stringify(data((items) => items))).toBe(true);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(200_000);
});
