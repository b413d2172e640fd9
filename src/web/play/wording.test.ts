import { expect, test } from 'vitest';
import { describeState, describeStateBriefly } from './wording.ts';

const ben = (outcome = null) => ({ kind: 'person', name: 'Ben', isYours: false, outcome });
const me = (outcome = null) => ({ kind: 'person', name: 'Ann', isYours: true, outcome });
const cy = (outcome = null) => ({ kind: 'local', name: 'Cy', isYours: true, outcome });

test.each([
  [[ben(), me()], 1, 'Your turn', 'Your turn'],
  [[ben(), me()], 0, 'Ben’s turn', 'Their turn'],
  [[ben(), me(), ben()], 0, 'Ben’s turn', 'Ben’s turn'],
  [[cy(), me()], 1, 'Ann’s turn', 'Ann’s turn'],
  [[ben('won'), me('lost')], null, 'Ben won', 'You lost'],
  [[ben('won'), me('won')], null, 'You and Ben won', 'You and Ben won'],
  [[ben('drew'), me('drew')], null, 'A draw', 'A draw'],
  [[cy('won'), me('lost')], null, 'Cy won', 'Cy won'],
])('says how game %# stands', (seats, toMove, full, brief) => {
  const game = { seats, toMove, status: toMove === null ? 'over' : 'playing' };
  expect([describeState(game), describeStateBriefly(game)]).toEqual([full, brief]);
});
