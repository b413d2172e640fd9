import { expect, test } from 'vitest';
import { seededRandom } from '../core/random.ts';
import { makeChoices } from './choices.ts';

const card = (front: string, ...answers: string[]) => ({ front, answers });
const others = (...answers: string[]) => answers.map((answer) => card(`Why ${answer}?`, answer));

test('sets an answer among its like, in any place', () => {
  const pool = others('Paris', '1066', 'Rome', '1492', '1815', 'Oslo');
  const draws = Array.from({ length: 30 }, (_, seed) => makeChoices(card('When?', '1945'), pool, seededRandom(seed)));
  for (const choices of draws) expect(choices.toSorted()).toEqual(['1066', '1492', '1815', '1945']);
  expect(new Set(draws.map((choices) => choices.indexOf('1945'))).size).toBe(4);
});

test('offers nothing twice, and no second right answer', () => {
  const pool = [card('Bank', 'orilla'), ...others('BANCO', 'orilla', 'casa', 'Casa ')];
  const choices = makeChoices(card('bank', 'banco'), pool, seededRandom(1));
  expect(choices.map((choice) => choice.trim().toLowerCase()).sort()).toEqual(['banco', 'casa']);
});

test('gives no choices for a picture, or a card that is alone', () => {
  expect(makeChoices(card('Flag?'), others('a', 'b'), seededRandom(1))).toEqual([]);
  expect(makeChoices(card('Q', 'a'), [], seededRandom(1))).toEqual([]);
});
