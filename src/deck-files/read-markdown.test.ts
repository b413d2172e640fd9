import { expect, test } from 'vitest';
import { sidesOf } from '../../test/support/deck-files.ts';
import { readDeckSync } from './read-deck.ts';

const read = (text: string) => readDeckSync(Buffer.from(text));

test('front matter names the deck, and a text runs to the next mark or rule', () => {
  const deck = read('---\nname = "Sums, 1"\n---\n# Week 1\nQ: *One*,\ntwo?\nA:\n\n$3$\n---\nA remark\nQ: x\nA: y');
  expect(deck).toMatchObject({
    format: 'markdown',
    name: 'Sums, 1',
    warnings: ['Line 11: skipped, as part of no card.'],
  });
  expect(sidesOf(deck)).toEqual([
    ['One,\ntwo?', '$3$'],
    ['x', 'y'],
  ]);
});

test.each([
  ['C: The factorial is written [$n!$]', ['The factorial is written [...]']],
  ['C: [a] and [b]', ['[...] and b', 'a and [...]']],
  ['C: ![map](m.png) \\[not this\\] [this]', ['[not this] [...]']],
  ['C: [std::vector] holds [$x^{2}$]', ['[...] holds $x^{2}$', 'std::vector holds [...]']],
  ['C: | a | b |\n| --- | --- |\n| 1 | [2] |', ['a | b\n1 | [...]']],
])('%j', (text, fronts) => {
  expect(sidesOf(read(text)).map(([front]) => front)).toEqual(fronts);
});

test.each([
  ['Q: a\nA: b\n\nQ: c\nQ: d\nA: e', /^Line 4 has no answer/],
  ['Q: a\nA: b\nA: c', /^Line 3 has no question/],
  ['Q: a\nA: b\nC: nothing', /^Line 3 hides nothing/],
  ['---\nname: Sums\n---\nQ: a\nA: b', /^Line 2 is not TOML/],
])('%j is refused with its line', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a table whose cell holds such marks is still a table', () => {
  expect(read('dog,Hund\njoke,"Listen\nQ: why?\nA: because"').format).toBe('table');
});
