import type { BoardHeading, SavedBoard } from '../../contract/boards.ts';
import type { Input, Reply } from '../../contract/contract.ts';
import { refusalError } from '../../core/refusal.ts';
import type { Sheet } from '../../crossword/sheet/sheet.ts';
import { newId } from '../../node/secure-random.ts';
import {
  type BoardRow,
  boardById,
  boardByShareToken,
  boardsOf,
  deleteBoardRow,
  type HeadingRow,
  insertBoard,
  updateBoard,
} from '../../store/boards/boards.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { withinStorage } from '../storage/index.ts';

const MAX_BOARDS = 500;

export function lockBoards(tx: Transaction, userId: string): Promise<void> {
  return tx.lock(`boards:${userId}`);
}

export function createBoard(app: App, user: User, { sheet }: Input<'createBoard'>): Promise<Reply<'createBoard'>> {
  const row = { id: newId(), owner_id: user.id, share_token: null, ...columnsOf(app, sheet, 1) };
  return app.store.write(async (tx) => {
    await lockBoards(tx, user.id);
    if ((await boardsOf(tx.db, user.id)).length >= MAX_BOARDS) throw refusalError('board-limit', { max: MAX_BOARDS });
    await withinStorage(app, tx, user, () => insertBoard(tx.db, row));
    return receiptOf(row);
  });
}

export function saveBoard(
  app: App,
  user: User,
  { id, sheet, revision }: Input<'saveBoard'>,
): Promise<Reply<'saveBoard'>> {
  const change = columnsOf(app, sheet, revision + 1);
  return changeOwnBoard(app, user, id, async (tx, row) => {
    // A repeat after a lost reply names the revision before.
    if (row.sheet === change.sheet) return receiptOf(row);
    if (row.revision !== revision) throw refusalError('stale-board');
    await withinStorage(app, tx, user, () => updateBoard(tx.db, id, change));
    return receiptOf({ ...row, ...change });
  });
}

export async function listBoards(app: App, user: User): Promise<Reply<'listBoards'>> {
  return { boards: (await boardsOf(app.store.db, user.id)).map(headingOf) };
}

export async function viewBoard(app: App, user: User, { id }: Input<'viewBoard'>): Promise<SavedBoard> {
  const row = await ownBoard(app.store.db, user, id);
  return { ...receiptOf(row), sheet: JSON.parse(row.sheet) };
}

export function deleteBoard(app: App, user: User, { id }: Input<'deleteBoard'>): Promise<void> {
  return changeOwnBoard(app, user, id, (tx) => deleteBoardRow(tx.db, id));
}

export function shareBoard(app: App, user: User, { id }: Input<'shareBoard'>): Promise<Reply<'shareBoard'>> {
  return changeOwnBoard(app, user, id, async (tx, row) => {
    const token = row.share_token ?? newId();
    await updateBoard(tx.db, id, { share_token: token });
    return { token };
  });
}

export function stopSharingBoard(app: App, user: User, { id }: Input<'stopSharingBoard'>): Promise<void> {
  return changeOwnBoard(app, user, id, (tx) => updateBoard(tx.db, id, { share_token: null }));
}

export async function viewSharedBoard(
  app: App,
  _user: User | undefined,
  { token }: Input<'viewSharedBoard'>,
): Promise<Reply<'viewSharedBoard'>> {
  const row = await boardByShareToken(app.store.db, token);
  if (!row) throw refusalError('board-not-found/link');
  return { sheet: JSON.parse(row.sheet) };
}

async function ownBoard(db: Db, user: User, id: string): Promise<BoardRow> {
  const row = await boardById(db, user.id, id);
  if (!row) throw refusalError('board-not-found');
  return row;
}

function changeOwnBoard<Value>(
  app: App,
  user: User,
  id: string,
  change: (tx: Transaction, row: BoardRow) => Promise<Value>,
): Promise<Value> {
  return app.store.write(async (tx) => {
    await lockBoards(tx, user.id);
    return change(tx, await ownBoard(tx.db, user, id));
  });
}

function columnsOf(app: App, sheet: Sheet, revision: number): Omit<BoardRow, 'id' | 'owner_id' | 'share_token'> {
  const { title, players } = sheet;
  return { heading: JSON.stringify({ title, players }), sheet: JSON.stringify(sheet), revision, updated_at: app.now() };
}

function headingOf({ id, heading, share_token, updated_at }: HeadingRow): BoardHeading {
  return { id, ...JSON.parse(heading), shareToken: share_token, updatedAt: updated_at };
}

function receiptOf(row: BoardRow): Omit<SavedBoard, 'sheet'> {
  return { ...headingOf(row), revision: row.revision };
}
