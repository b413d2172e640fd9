import { expect, test } from 'vitest';
import { pick, seededRandom, shuffled } from './random.ts';

test('a seed fixes the sequence', () => {
  const draws = (seed) => Array(20).fill(1000).map(seededRandom(seed));
  expect(draws(1)).toEqual(draws(1));
  expect(draws(1)).not.toEqual(draws(2));
});

test('every order of a shuffle is about as likely', () => {
  const random = seededRandom(3);
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = shuffled(['a', 'b', 'c'], random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  expect(Math.min(...counts.values())).toBeGreaterThan(900);
});

test('nothing is picked from nothing', () => {
  expect(pick([], seededRandom(1))).toBeUndefined();
});
