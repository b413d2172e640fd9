import { sql } from 'kysely';
import type { Db } from './store.ts';
import type { Tables } from './tables/index.ts';

/** Deletes up to `limit` of the rows in which `column` has `value`, and says whether there were any. */
export async function deleteRows<Table extends keyof Tables, Column extends keyof Tables[Table] & string>(
  db: Db,
  { table, key, column, limit }: { table: Table; key: readonly Column[]; column: Column; limit: number },
  value: string,
): Promise<boolean> {
  const [from, columns] = [sql.table(table), sql.join(key.map((name) => sql.ref(name)))];
  const some = sql`select ${columns} from ${from} where ${sql.ref(column)} = ${value} limit ${sql.lit(limit)}`;
  return Number((await sql`delete from ${from} where (${columns}) in (${some})`.execute(db)).numAffectedRows) > 0;
}
