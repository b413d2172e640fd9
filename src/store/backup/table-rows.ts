import { sql } from 'kysely';
import type { TableOutline } from '../migrate.ts';
import type { Db, Dialect } from '../store.ts';
import type { Row } from './backup-format.ts';

/** Small enough to keep memory flat, and to let a server answer requests between pages. */
const PAGE_ROWS = 500;
const PAGE_ROWS_WITH_BYTES = 2;

/** Reads a whole table in pages, none of them empty. `db` must be a snapshot. */
export async function* pagesOf(db: Db, dialect: Dialect, { name, holdsBytes }: TableOutline): AsyncGenerator<Row[]> {
  const size = holdsBytes ? PAGE_ROWS_WITH_BYTES : PAGE_ROWS;
  const everything = db.selectFrom(sql<Row>`${sql.table(name)}`.as('source')).selectAll();
  if (dialect === 'sqlite') {
    let page: Row[] = [];
    for await (const row of everything.stream()) {
      if (page.push(row) < size) continue;
      yield page;
      page = [];
    }
    if (page.length > 0) yield page;
    return;
  }
  await sql`declare pages cursor for ${everything}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(size)} from pages`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close pages`.execute(db);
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
