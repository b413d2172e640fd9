import { sql } from 'kysely';
import type { Dialect, Transaction } from './store.ts';

/** What a migration writes with: one spelling of SQL that means the same on both databases. */
export interface Schema {
  /** For what has no common spelling, such as a trigger. */
  readonly dialect: Dialect;
  /** A backup holds the tables made this way. Column types are `text`, `integer`, `bigint`, `double precision` and `bytea`. */
  createTable(name: string, columns: string): Promise<void>;
  addColumn(table: string, column: string): Promise<void>;
  run(statement: string): Promise<void>;
}

export type Migration = (schema: Schema) => Promise<void>;

export function schemaOf({ db, dialect }: Transaction): Schema {
  const run = async (statement: string): Promise<void> => {
    await sql.raw(statement).execute(db);
  };
  return {
    dialect,
    run,
    addColumn: (table, column) =>
      run(`alter table ${table} add column ${dialect === 'sqlite' ? inSqliteTypes(column) : inPostgresTypes(column)}`),
    createTable: (name, columns) =>
      run(
        dialect === 'sqlite'
          ? `create table ${name} (${inSqliteTypes(columns)}) strict`
          : `create table ${name} (${inPostgresTypes(columns)})`,
      ),
  };
}

function inSqliteTypes(columns: string): string {
  return columns
    .replace(/\bbigint\b/g, 'integer')
    .replace(/\bdouble precision\b/g, 'real')
    .replace(/\bbytea\b/g, 'blob');
}

/**
 * Text sorts as in SQLite, whatever the server's locale, and integers are as wide. References can be deferred, which
 * a restore needs.
 */
function inPostgresTypes(columns: string): string {
  return columns
    .replace(/((?:^|,)\s*\w+ text)\b/g, '$1 collate "C"')
    .replace(/((?:^|,)\s*\w+) integer\b/g, '$1 bigint')
    .replace(/\breferences \w+ \([^)]*\)( on (delete|update) (cascade|set null|restrict))*/g, '$& deferrable');
}
