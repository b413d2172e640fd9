import { takingTurns } from '../../node/take-turns.ts';
import { boardById, boardsOf, clearSomeBoards, updateBoardsOf } from '../../store/boards/boards.ts';
import type { Db } from '../../store/store.ts';
import type { Area } from '../app.ts';
import { lockBoards } from './saved-boards.ts';

export const boardsArea: Area = {
  async mergeUser(_app, tx, guestId, accountId) {
    await lockBoards(tx, guestId);
    await updateBoardsOf(tx.db, guestId, { owner_id: accountId });
  },
  async closeUser(_app, tx, userId) {
    await lockBoards(tx, userId);
    await updateBoardsOf(tx.db, userId, { share_token: null });
  },
  clearSomeOf: (_app, tx, userId) => clearSomeBoards(tx.db, userId),
  holdsDataOf: async (db, userId) => (await boardsOf(db, userId)).length > 0,
  exportUser: async (app, userId) => ({ boards: exportedBoards(app.store.db, userId) }),
};

async function* exportedBoards(db: Db, userId: string): AsyncGenerator<object> {
  for await (const { id } of takingTurns(await boardsOf(db, userId))) {
    const row = await boardById(db, userId, id);
    if (row) yield { updatedAt: row.updated_at, isShared: row.share_token !== null, sheet: JSON.parse(row.sheet) };
  }
}
