import { expect, test } from 'vitest';
import { gameWith, played } from '../../test/support/crossword-games.ts';
import { unwrap } from '../core/refusal.ts';
import type { GameEvent } from './game.ts';
import { replayGame } from './replay.ts';
import { standard } from './ruleset.ts';
import { viewGame } from './view.ts';

const { setup, log } = played(gameWith(standard, 'AEINRST', 'CHOOSTX'), '8G RAT', '-X');
const [play, exchange] = log.slice(-2);

test.each<[string, unknown[]]>([
  ['a move out of turn', [exchange]],
  ['a move made twice', [play, play]],
  ['a play on full squares', [play, { kind: 'pass', seat: 1 }, play]],
  ['a draw that is not in the bag', [{ ...play, drawn: 'XXX' }]],
  ['a short draw', [{ ...play, drawn: 'E' }]],
  ['tiles that are not on the rack', [play, { ...exchange, tiles: 'Z' }]],
  ['a join after the start', [log[0]]],
  ['a move after cancelling', [{ kind: 'cancel' }, play]],
  ['an unknown event', [{ kind: 'challenge' }]],
])('a log with %s is refused at that event', (_, events) => {
  expect(replayGame(setup, [...log.slice(0, 3), ...(events as GameEvent[])])).toMatchObject({
    refusal: { code: 'damaged-log', message: expect.stringContaining(`Event ${3 + events.length} `) },
  });
});

test('a view shows no field of a stored event that its kind does not list', () => {
  const padded = log.map((event) => ({ ...event, secret: 'QZ' }));
  const seenBy = (events: readonly GameEvent[]) => viewGame(unwrap(replayGame(setup, events)), 0).log;
  expect(seenBy(padded)).toEqual(seenBy(log));
  expect(seenBy(padded).at(-1)).toEqual({ kind: 'exchange', seat: 1, count: 1 });
});
