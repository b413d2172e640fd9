import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type pg from 'pg';
import type { Db } from '../store.ts';
import { explainFailure } from './failures.ts';

/** Each connection keeps its named statements for good, and lists of varying length make ever new ones. */
const MAX_NAMED_STATEMENTS = 400;
const MAX_NAMED_PARAMETERS = 24;

const names = new Map<string, string>();

/**
 * PostgreSQL parses a named statement once for a connection, and reuses its plan where that is no worse. Kysely's own
 * dialect names none, and without names a server makes a quarter fewer moves a second.
 */
function nameOf(sql: string, { length }: readonly unknown[]): string | undefined {
  const isWorthIt = length > 0 && length <= MAX_NAMED_PARAMETERS && names.size < MAX_NAMED_STATEMENTS;
  if (isWorthIt && !names.has(sql)) names.set(sql, `wordkeep ${names.size}`);
  return names.get(sql);
}

/** Kysely only sends statements here, to a pool or to one of its connections. Transactions belong to the store. */
class StatementDriver extends DummyDriver implements DatabaseConnection {
  readonly #target: pg.Pool | pg.ClientBase;

  constructor(target: pg.Pool | pg.ClientBase) {
    super();
    this.#target = target;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  override async beginTransaction(): Promise<void> {
    throw new Error('Use store.write for a transaction.');
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { rows, rowCount } = await this.#target.query({
        name: nameOf(sql, parameters),
        text: sql,
        values: [...parameters],
      });
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      throw explainFailure(error);
    }
  }

  streamQuery(): never {
    throw new Error('Read a large result in pages.');
  }
}

/** A pool hands out the same few connections, so no transaction need build its own. */
const made = new WeakMap<pg.Pool | pg.ClientBase, Db>();

export function kyselyOver(target: pg.Pool | pg.ClientBase): Db {
  const db = made.get(target) ?? makeKysely(target);
  made.set(target, db);
  return db;
}

function makeKysely(target: pg.Pool | pg.ClientBase): Db {
  return new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new StatementDriver(target),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
