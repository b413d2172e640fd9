import type { RawBuilder } from 'kysely';
import type { Db } from './store.ts';

/** Runs SQL that is written out. The queries of every move are, since building one costs more than answering it. */
export async function rowsOf<Row>(db: Db, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}
