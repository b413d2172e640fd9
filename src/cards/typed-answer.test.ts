import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Span } from './difference.ts';
import { checkTyped } from './typed-answer.ts';

const marked = (spans: readonly Span[]) => spans.map(({ text, same }) => (same ? text : `[${text}]`)).join('');

test.each([
  ['san josé', 'San\u00a0José', 'correct'],
  ["o'clock", 'o’clock', 'correct'],
  ['arbol', 'árbol', 'near'],
  ['recieve', 'receive', 'near'],
  ['ice cream', 'ice-cream!', 'near'],
  ['rapid', 'fast; rapid', 'near'],
  ['break away', 'break away (from)', 'near'],
  ['cat', 'car', 'wrong'],
  ['1946', '1945', 'wrong'],
  ['15', '1.5', 'wrong'],
  ['5', '-5', 'wrong'],
  ['1', '1/2', 'wrong'],
  ['', '?', 'wrong'],
  ['a'.repeat(9999), 'a'.repeat(10_000), 'wrong'],
])('%#: the verdict on a response', (typed, answer, verdict) => {
  expect(checkTyped(typed, [answer]).verdict).toBe(verdict);
});

test('shows the difference from the nearest answer', () => {
  const { typed, expected } = checkTyped('Arbol', ['madera', 'árbol']);
  expect([marked(typed), marked(expected)]).toEqual(['[A]rbol', '[á]rbol']);
});

test('a difference loses nothing of either text', () => {
  const word = fc.stringMatching(/^[abcé]{1,12}$/);
  const text = (spans: readonly Span[]) => spans.map((span) => span.text).join('');
  fc.assert(
    fc.property(word, word, (response, answer) => {
      const { typed, expected } = checkTyped(response, [answer]);
      expect([text(typed), text(expected)]).toEqual([response, answer]);
      expect(text(typed.filter(({ same }) => same))).toBe(text(expected.filter(({ same }) => same)));
    }),
  );
});

test('texts that are too long to compare once folded, or too many, are only right or wrong', () => {
  const ligatures = 'ﷺ'.repeat(400);
  expect(checkTyped(`${ligatures}a`, [`${ligatures}b`]).verdict).toBe('wrong');
  const [long, others] = ['a'.repeat(499), Array(10).fill('z'.repeat(500))];
  expect(checkTyped(`${long}a`, [`${long}b`, ...others]).verdict).toBe('near');
  expect(checkTyped(`${long}a`, [...others, `${long}b`]).verdict).toBe('wrong');
});
