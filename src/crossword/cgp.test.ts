import { expect, test } from 'vitest';
import { gameWith, played } from '../../test/support/crossword-games.ts';
import { unwrap } from '../core/refusal.ts';
import { makeCgp, parseCgp } from './cgp.ts';
import { positionOf } from './position.ts';
import { standard } from './ruleset.ts';
import { viewGame } from './view.ts';

const withRow = (row: string) => `15/15/15/15/15/15/15/${row}/15/15/15/15/15/15/15`;

test('a position is written as its player sees it, and read back the same', () => {
  const position = positionOf(viewGame(played(gameWith(standard, '?AEINRS', 'CHOOSTX'), '8G RAt', '-', '-'), 1));
  const cgp = makeCgp(position);
  expect(cgp).toBe(`${withRow('6RAt6')} CHOOSTX/ 0/4 2`);
  expect(unwrap(parseCgp(cgp))).toEqual(position);
  expect([position.bagSize, position.unseen.length]).toEqual([83, 90]);
});

test('options, lower-case racks, empty racks and negative scores are fine', () => {
  expect(unwrap(parseCgp(`${withRow('15')}  tac?/ -4/10 0 lex NWL20; xyz 1;\r`))).toMatchObject({
    rack: '?ACT',
    scores: [-4, 10],
  });
  expect(unwrap(parseCgp(`${withRow('15')} / 0/0 0`)).rack).toBe('');
});

test.each([
  ['15/15 A/ 0/0', /four parts/],
  ['15/15 A/ 0/0 0', /15 rows, not 2/],
  [`${withRow('6RAT7')} A/ 0/0 0`, /Row 8 must have 15 squares, not 16/],
  [`${withRow('99999999999')} A/ 0/0 0`, /Row 8/],
  [`${withRow('6R*T6')} A/ 0/0 0`, /"\*" is not a tile/],
  [`${withRow('6ZAP6')} Z/ 0/0 0`, /too many Z tiles: the game has 1/],
  [`${withRow('6zap6')} A/ 0/0 0`, /too many blanks/],
  [`${withRow('15')} AEINRSTU/ 0/0 0`, /more than 7 tiles/],
  [`${withRow('15')} A 0 0`, /2 to 4 racks/],
  [`${withRow('15')} A/ 0 0`, /as many scores/],
  [`${withRow('15')} A/ x/0 0`, /scores must be whole numbers/],
  [`${withRow('15')} A/ 0/0 -1`, /scoreless turns/],
  [`${withRow('RAT12')} A/ 0/0 0`, /A8 is not joined to the centre/],
  [`${withRow('6RAT2AT2')} A/ 0/0 0`, /L8 is not joined to the centre/],
])('refuses %s', (cgp, message) => {
  expect(parseCgp(cgp)).toMatchObject({ refusal: { message: expect.stringMatching(message) } });
});
