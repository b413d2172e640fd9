import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './store.ts';

/** Kysely builds a copy of itself each time that it is asked. */
const dialects = new WeakMap<Db, unknown>();

function dialectOf(db: Db): unknown {
  if (!dialects.has(db)) dialects.set(db, db.introspection.constructor);
  return dialects.get(db);
}

class StandIn {
  readonly name: string | symbol;

  constructor(name: string | symbol) {
    this.name = name;
  }
}

/**
 * A query that is built once for each kind of database, for the few that every move or game runs: building a query
 * costs more than SQLite takes to answer it. `build` gets stand-ins for the values, so it may pass them on but not look
 * at them.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const byDialect = new Map<unknown, CompiledQuery<Row>>();
  const standIns = new Proxy({} as Values, { get: (_, name) => new StandIn(name) });
  return async (db, values) => {
    const dialect = dialectOf(db);
    const query = byDialect.get(dialect) ?? build(db, standIns).compile();
    byDialect.set(dialect, query);
    const parameters = query.parameters.map((value) =>
      value instanceof StandIn ? values[value.name as keyof Values] : value,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
