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
      const { rows, rowCount } = await this.#target.query(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      throw explainFailure(error);
    }
  }

  streamQuery(): never {
    throw new Error('Read a large result in pages.');
  }
}

export function kyselyOver(target: pg.Pool | pg.ClientBase): Db {
  return new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new StatementDriver(target),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
