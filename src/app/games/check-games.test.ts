import { expect, test } from 'vitest';
import { gamesTable, typed } from '../../../test/support/games-table.ts';
import { checkGames } from './check-games.ts';
import { makeMove } from './moves.ts';

test.each([
  ['a lost event', (db) => db.deleteFrom('game_events').where('number', '=', 3), /3 of 4 events/],
  ['a garbled event', (db) => db.updateTable('game_events').set({ event: '{' }), /cannot be replayed/],
  ['a wrong score', (db) => db.updateTable('games').set({ scores: '[99,0]' }), /scores/],
  ['a wrong status', (db) => db.updateTable('games').set({ status: 'over' }), /status/],
  ['a wrong result', (db) => db.updateTable('game_seats').set({ outcome: 'won' }), /result/],
])('checking finds %s', async (_, damage, fault) => {
  const { app, ada, bob, start } = await gamesTable();
  await makeMove(app, ada, { id: await start(ada, bob), ...typed(0, '8H CAT') });
  expect(await checkGames(app)).toEqual({ checked: 1, faults: [] });
  await app.store.write(({ db }) => damage(db).execute());
  expect((await checkGames(app)).faults).toEqual([expect.stringMatching(fault)]);
});
