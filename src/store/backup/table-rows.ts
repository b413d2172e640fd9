import { sql } from 'kysely';
import type { Db, Dialect } from '../store.ts';
import type { Row } from './backup-format.ts';

/** Small enough to keep memory flat, and to let a server answer requests between pages. */
const PAGE_ROWS = 500;
const PAGE_BYTES = 4 * 2 ** 20;

/** Reads a whole table in pages, none of them empty, and none large unless one row is. `db` must be a snapshot. */
export function pagesOf(db: Db, dialect: Dialect, table: string): AsyncGenerator<Row[]> {
  return dialect === 'sqlite' ? streamedPages(db, table) : fetchedPages(db, table);
}

async function* streamedPages(db: Db, table: string): AsyncGenerator<Row[]> {
  let [page, bytes]: [Row[], number] = [[], 0];
  for await (const row of db
    .selectFrom(sql<Row>`${sql.table(table)}`.as('source'))
    .selectAll()
    .stream()) {
    for (const value of Object.values(row)) {
      if (typeof value === 'string' || value instanceof Uint8Array) bytes += value.length;
    }
    if (page.push(row) < PAGE_ROWS && bytes < PAGE_BYTES) continue;
    yield page;
    [page, bytes] = [[], 0];
  }
  if (page.length > 0) yield page;
}

/** A cursor fetches by count, so the rows that could overfill a page come afterwards, one at a time. */
async function* fetchedPages(db: Db, table: string): AsyncGenerator<Row[]> {
  const columns = await sql<{ name: string }>`select column_name as name from information_schema.columns
    where table_schema = current_schema() and table_name = ${table} and data_type in ('text', 'bytea')`.execute(db);
  const lengths = columns.rows.map(({ name }) => sql`coalesce(octet_length(${sql.id(name)}), 0)`);
  const isShort = sql`${sql.join([sql.lit(0), ...lengths], sql` + `)} <= ${sql.lit(Math.floor(PAGE_BYTES / PAGE_ROWS))}`;
  for (const [condition, size] of [
    [isShort, PAGE_ROWS],
    [sql`not (${isShort})`, 1],
  ] as const) {
    await sql`declare pages cursor for select * from ${sql.table(table)} where ${condition}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(size)} from pages`.execute(db);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close pages`.execute(db);
  }
}

export interface Batch {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: unknown[][];
}

export async function insertBatch(db: Db, { table, columns, rows }: Batch): Promise<void> {
  const names = sql.join(columns.map((column) => sql.id(column)));
  const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
  await sql`insert into ${sql.id(table)} (${names}) values ${values}`.execute(db);
}
