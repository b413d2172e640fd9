import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { Race } from './race.ts';

const POINT = 0.004;

/** Runners with these true chances. The luck that they share is far greater than the differences between them. */
function run(chances, draws, seed) {
  const random = seededRandom(seed);
  const luck = (width) => (random(2001) / 1000 - 1) * width;
  const runners = chances.map(() => ({ prior: { winChance: 0.3, spread: 0 }, isKept: false }));
  const race = new Race(runners, POINT, 0.005 * POINT);
  for (let draw = 0; draw < draws; draw++) {
    const shared = luck(0.3);
    race.record(race.running.map((runner) => ({ winChance: chances[runner] + shared + luck(0.1), spread: 0 })));
  }
  return race;
}

test.each([1, 2, 3, 4, 5])('the best two stay in, and the best is valued truly (seed %i)', (seed) => {
  const chances = [0.4, 0.5, 0.46, 0.52, 0.42];
  const race = run(chances, 1000, seed);
  expect([race.running, race.isDecided]).toEqual([[1, 3], true]);
  const estimates = chances.map((_, runner) => race.estimate(runner).winChance);
  expect(estimates[3]).toBe(Math.max(...estimates));
  expect(Math.abs(estimates[3] - 0.52)).toBeLessThan(0.02);
});

test('equal runners are not told apart by a few draws', () => {
  expect(run([0.5, 0.5, 0.5], 10, 1)).toMatchObject({ running: [0, 1, 2], isDecided: false });
});
