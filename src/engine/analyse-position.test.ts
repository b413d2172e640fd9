import { describe, expect, it } from 'vitest';
import { positionsOfGame } from '../../test/support/bot-positions.ts';
import { unwrap } from '../core/refusal.ts';
import { parseCgp } from '../crossword/cgp.ts';
import { parseMove } from '../crossword/notation.ts';
import { classic } from '../crossword/ruleset.ts';
import { loadLexicon } from '../node/load-lexicon.ts';
import { analysePosition } from './analyse-position.ts';
import { writeMove } from './outlook.ts';

const lexicon = loadLexicon();
const CURIO = '15/15/15/15/15/15/15/3CURIO7/15/15/15/15/15/15/15';
const EMPTY_BOARD = Array(15).fill(15).join('/');
const at = (rest, board = CURIO) => unwrap(parseCgp(`${board} ${rest}`));
const middle = at('CEELNOR/ 0/20 0');

function outlookOf(position, rollouts, options = {}) {
  const analyser = analysePosition(position, lexicon, options);
  analyser.advance({ rollouts });
  return analyser.outlook();
}

describe('a simulation', () => {
  it('gives the same answer in many steps as in one, with another analysis in between', () => {
    const stepped = analysePosition(middle, lexicon, { seed: 5 });
    const other = analysePosition(at('AEIOUVV/ 0/20 0'), lexicon);
    for (let step = 0; step < 20; step++) for (const analyser of [stepped, other]) analyser.advance({ rollouts: 10 });
    expect(stepped.outlook()).toEqual(outlookOf(middle, 200, { seed: 5 }));
    expect(stepped.outlook()).not.toEqual(outlookOf(middle, 200, { seed: 6 }));
    expect(stepped.outlook().rollouts).toBeGreaterThan(185);
    expect(stepped.outlook().rollouts).toBeLessThanOrEqual(200);
  });

  it('has the order of equity for an answer when time is up at once', () => {
    const analyser = analysePosition(middle, lexicon);
    analyser.advance({ rollouts: Infinity, isTimeUp: () => true });
    const { rollouts, moves } = analyser.outlook();
    expect([rollouts, writeMove(moves[0])]).toEqual([0, 'F6 CO(R)NEL']);
  });

  it('does not look at the other rack', () => {
    expect(outlookOf(at('CEELNOR/??SSXZE 0/20 0'), 60)).toEqual(outlookOf(middle, 60));
  });

  it('drops hopeless moves, but not one that must be included', () => {
    const include = [{ kind: 'pass' }, unwrap(parseMove('8D CURIOS'))];
    const { moves } = outlookOf(at('AEQRSTZ/ 0/20 0'), 300, { include });
    const most = Math.max(...moves.map(({ sequel }) => sequel.rollouts));
    const included = moves.filter(({ isIncluded }) => isIncluded);
    expect(included.map((move) => [writeMove(move), move.sequel.rollouts]).sort()).toEqual([
      ['-', most],
      ['8D (CURIO)S', most],
    ]);
    expect(moves.filter(({ sequel }) => sequel.rollouts < most).length).toBeGreaterThan(5);
  });

  it.each(['900/0', '0/900'])('ranks by spread when the score is %s', (scores) => {
    const { moves } = outlookOf(at(`AEINRST/ ${scores} 0`), 100, { include: [{ kind: 'pass' }] });
    const spreads = moves.map(({ spread }) => spread);
    expect(new Set(moves.map(({ winChance }) => winChance))).toEqual(new Set([scores === '900/0' ? 1 : 0]));
    expect(spreads).toEqual(spreads.toSorted((a, b) => b - a));
    expect(moves[0].tiles).toHaveLength(7);
  });

  it('knows that a sixth scoreless turn ends the game', () => {
    const passing = (scores) =>
      outlookOf(at(`AEINRST/ ${scores} 5`), 100, { count: 1, include: [{ kind: 'pass' }] }).moves.find(
        ({ isIncluded }) => isIncluded,
      );
    expect(passing('40/0').sequel.reply.meanScore).toBe(0);
    expect(passing('0/70').winChance).toBeLessThan(passing('40/0').winChance - 0.6);
  });

  it('says where the big replies land, and how often the next move uses a whole rack', () => {
    const hook = '15/15/15/15/15/15/15/7SQUEEZ2/15/15/15/15/15/15/15';
    const nextAfterPass = (rack) =>
      outlookOf(at(`${rack}/ 0/0 0`), 40, { count: 1, include: [{ kind: 'pass' }] }).moves.find(
        ({ isIncluded }) => isIncluded,
      ).sequel.next;
    expect([nextAfterPass('?AEINRT').fullRackShare, nextAfterPass('UUVVWWI').fullRackShare]).toEqual([1, 0]);
    const opened = outlookOf(at('DEILNOT/ 0/0 0', hook), 150, { count: 1, include: [unwrap(parseMove('8H SQUEEZE'))] });
    expect(opened.moves.find(({ isIncluded }) => isIncluded).sequel.hotSpot).toMatchObject({ x: 14, y: 7 });
  });

  it('weighs an opening play once, not across and down', () => {
    const { moves } = outlookOf(at('CEELNOR/ 0/0 0', EMPTY_BOARD), 0);
    expect(moves.map(({ move }) => move.across)).toEqual(Array(15).fill(true));
  });

  it('offers only words that are allowed', () => {
    const { moves } = outlookOf(middle, 0, { allowsWord: (word) => word.length < 4 });
    expect(moves.filter(({ move }) => move.word?.length > 3)).toEqual([]);
  });

  it('settles when one move stands out', () => {
    const analyser = analysePosition(at('AEQRTUZ/ 0/20 0'), lexicon, { count: 1, include: [{ kind: 'pass' }] });
    expect(analyser.isSettled).toBe(false);
    analyser.advance({ rollouts: 100 });
    expect(analyser.isSettled).toBe(true);
  });
});

it('answers every position of a game, by the method that fits the bag', () => {
  for (const position of positionsOfGame(lexicon, 3)) {
    const { method, moves } = outlookOf(position, 8, { plies: 3, count: 4 });
    expect(method === 'endgame').toBe(position.bagSize === 0);
    const chances = moves.map(({ winChance }) => winChance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(moves.filter(({ winChance, spread }) => !(winChance >= 0 && winChance <= 1 && spread < 999))).toEqual([]);
  }
});

it.each([
  [/two players, and this position has 3/, at('CEELNOR// 0/20/0 0')],
  [/must hold at least 7, and it has 3/, at('CEE/ 0/20 0')],
  [/classic rules/, unwrap(parseCgp(`${Array(10).fill(10).join('/')} CEELNOR/ 0/0 0`, classic))],
  [/game is over/, { ...middle, bagSize: 0, unseen: '' }],
])('refuses with %s', (reason, position) => {
  expect(() => analysePosition(position, lexicon)).toThrow(reason);
});
