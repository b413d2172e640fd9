import { deflateSync, inflateSync } from 'node:zlib';
import type { DeepTurn } from '../../engine/deeper/deep-turn.ts';
import type { Db } from '../store.ts';

export interface StoredLook {
  readonly id: string;
  readonly analysisId: string;
  /** The numbers of the turns to weigh, in the order of the work. */
  readonly plan: readonly number[];
  /** Those weighed so far, in the same order. */
  readonly turns: readonly DeepTurn[];
}

/** Says whether it was the analysis's first. If not, nothing is stored. */
export async function insertLook(db: Db, { id, analysisId, plan, turns }: StoredLook): Promise<boolean> {
  const row = { id, review_id: analysisId, plan: JSON.stringify(plan), ...columnsOf(turns) };
  const insert = db.insertInto('deeper_looks').values(row);
  return (
    (
      await insert
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .execute()
    ).length > 0
  );
}

export async function lookAt(db: Db, analysisId: string): Promise<StoredLook | undefined> {
  const row = await db.selectFrom('deeper_looks').selectAll().where('review_id', '=', analysisId).executeTakeFirst();
  if (!row) return undefined;
  return { id: row.id, analysisId, plan: JSON.parse(row.plan), turns: JSON.parse(inflateSync(row.turns).toString()) };
}

/** Says whether the look still stood as it was read. If not, nothing is stored. */
export async function addToLook(db: Db, { id, turns }: StoredLook, turn: DeepTurn): Promise<boolean> {
  const update = db.updateTable('deeper_looks').set(columnsOf([...turns, turn]));
  const unchanged = update.where('id', '=', id).where('done', '=', turns.length);
  return (await unchanged.executeTakeFirstOrThrow()).numUpdatedRows > 0n;
}

export async function deleteLook(db: Db, analysisId: string): Promise<void> {
  await db.deleteFrom('deeper_looks').where('review_id', '=', analysisId).execute();
}

function columnsOf(turns: readonly DeepTurn[]): { done: number; turns: Uint8Array } {
  return { done: turns.length, turns: deflateSync(JSON.stringify(turns)) };
}
