import { expect, test } from 'vitest';
import { exported } from '../../../test/support/exported.ts';
import { gamesTable, typed } from '../../../test/support/games-table.ts';
import { deleteUserRow } from '../../store/accounts/users.ts';
import { gamesArea } from './area.ts';
import { readChat, sendChatMessage } from './chat.ts';
import { checkGames } from './check-games.ts';
import { showGame } from './game-details.ts';
import { listGames } from './game-list.ts';
import { makeMove, resignFromGame } from './moves.ts';
import { startRematch } from './new-game.ts';
import { showRankings } from './outcomes.ts';

test('a guest who signs in keeps their games and their record', async () => {
  const { app, ada: guest, bob: account, cy, start } = await gamesTable();
  await resignFromGame(app, cy, { id: await start(guest, cy) });
  await resignFromGame(app, account, { id: await start(account, cy) });
  const [running, withSelf] = [await start(guest, cy), await start(guest, account)];
  await app.store.write(async (tx) => {
    await gamesArea.mergeUser!(app, tx, guest.id, account.id);
    await deleteUserRow(tx.db, guest.id);
  });
  expect((await showRankings(app, account)).you).toEqual({ wins: 1, losses: 1, draws: 0 });
  expect(await listGames(app, account, { offset: 0 })).toMatchObject({ current: [{}, {}], finished: [{}, {}] });
  expect((await makeMove(app, account, { id: running, ...typed(0, 'pass') })).game.view.players[0]?.name).toBe('Bob');
  expect(await showGame(app, account, { id: withSelf })).toMatchObject({
    passAndPlay: true,
    ranked: false,
    yourTurn: true,
  });
});

test('a deleted user resigns, and leaves neither name nor chat behind', async () => {
  const { app, ada, bob, create, start } = await gamesTable();
  const shared = await start(ada, bob);
  await create(ada, { kind: 'me' }, { kind: 'open' });
  await create(ada, { kind: 'me' }, { kind: 'local', name: 'Gran' });
  await sendChatMessage(app, ada, { id: shared, text: 'I am Ada' });
  await sendChatMessage(app, bob, { id: shared, text: 'Hello' });
  await app.store.write(async (tx) => {
    await gamesArea.deleteUser!(app, tx, ada.id);
    await deleteUserRow(tx.db, ada.id);
  });
  const game = await showGame(app, bob, { id: shared });
  expect(game.seats).toMatchObject([{ name: 'Former player' }, { outcome: 'won' }]);
  const events = await app.store.db.selectFrom('game_events').selectAll().execute();
  expect(JSON.stringify([game, events])).not.toContain('Ada');
  expect(await readChat(app, bob, { id: shared })).toMatchObject({ messages: [{ text: 'Hello' }] });
  expect(await checkGames(app)).toEqual({ checked: 1, faults: [] });
  expect((await startRematch(app, bob, { id: shared })).seats).toMatchObject([{ name: 'Bob' }, { kind: 'open' }]);
});

test("an export holds a user's games and chat, and no secret of a running game", async () => {
  const { app, ada, bob, cy, start } = await gamesTable();
  const id = await start(ada, bob);
  await sendChatMessage(app, ada, { id, text: 'Mine' });
  await sendChatMessage(app, bob, { id, text: 'His' });
  const data = await exported(gamesArea.exportUser!(app, ada.id));
  expect(data).toMatchObject({ games: [{ id, view: { rack: 'ACEHRST' } }], chat: [{ gameId: id, text: 'Mine' }] });
  expect(JSON.stringify(data)).not.toContain('DGIOQSU');
  expect(await gamesArea.holdsDataOf!(app.store.db, ada.id)).toBe(true);
  expect(await gamesArea.holdsDataOf!(app.store.db, cy.id)).toBe(false);
});
