import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { SqliteDatabase } from '../../node/open-sqlite.ts';
import type { Db } from '../store.ts';
import { explainFailure } from './failures.ts';

/** Lists of varying length make ever new statements, so the cache needs a bound. */
const MAX_CACHED_STATEMENTS = 500;

interface Prepared {
  statement: ReturnType<SqliteDatabase['prepare']>;
  returnsRows: boolean;
}

class CachingConnection implements DatabaseConnection {
  readonly #database: SqliteDatabase;
  readonly #cache = new Map<string, Prepared>();

  constructor(database: SqliteDatabase) {
    this.#database = database;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { statement, returnsRows } = this.#prepare(sql);
      if (returnsRows) return { rows: statement.all(...parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) };
    } catch (error) {
      throw explainFailure(error);
    }
  }

  async *streamQuery<Row>({ sql, parameters }: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    try {
      // The statement stays in the cache, since an iterator alone may not keep it alive.
      for (const row of this.#prepare(sql).statement.iterate(...parameters)) yield { rows: [row as Row] };
    } catch (error) {
      throw explainFailure(error);
    }
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#cache.get(sql);
    if (!prepared) {
      const statement = this.#database.prepare(sql);
      prepared = { statement, returnsRows: statement.columns().length > 0 };
      if (this.#cache.size >= MAX_CACHED_STATEMENTS) this.#cache.clear();
      this.#cache.set(sql, prepared);
    }
    return prepared;
  }
}

/** Kysely only sends statements here. Transactions belong to the writer. */
class OneConnectionDriver extends DummyDriver {
  readonly #connection: DatabaseConnection;

  constructor(database: SqliteDatabase) {
    super();
    this.#connection = new CachingConnection(database);
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#connection;
  }

  override async beginTransaction(): Promise<void> {
    throw new Error('Use store.write for a transaction.');
  }
}

export function kyselyOver(database: SqliteDatabase): Db {
  return new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new OneConnectionDriver(database),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}
