import { sql } from 'kysely';
import { formatOf, tablesOf } from './migrate.ts';
import { LISTENER_NAME } from './postgres/broadcast.ts';
import { isOpenElsewhere } from './sqlite/sqlite-store.ts';
import type { Store } from './store.ts';
import { connectStore, type StoreLocation } from './store-location.ts';

/** The rows that merely starting a server writes, by table. */
const WRITTEN_BY_STARTING: Record<string, string> = {
  users: "is_owner = 1 and kind = 'guest'",
  credentials: 'true',
  rate_limits: 'true',
  word_lists: 'offered = 0',
};

/** Whether there is anything that somebody could miss. */
export async function holdsData(store: Store): Promise<boolean> {
  for (const { name } of await tablesOf(await formatOf(store))) {
    const unmissed = sql.raw(WRITTEN_BY_STARTING[name] ?? 'false');
    const { rows } = await sql`select 1 from ${sql.id(name)} where not (${unmissed}) limit 1`.execute(store.db);
    if (rows.length > 0) return true;
  }
  return false;
}

/** What SQLite finds wrong with its own file. PostgreSQL has no such check built in. */
export async function storageFaults({ db, dialect }: Store): Promise<string[]> {
  if (dialect !== 'sqlite') return [];
  const pages = await sql<{ integrity_check: string }>`pragma integrity_check(10)`.execute(db);
  const orphans = await sql<{ table: string; parent: string }>`
    select distinct "table", parent from pragma_foreign_key_check`.execute(db);
  return [
    ...pages.rows.flatMap(({ integrity_check: fault }) => (fault === 'ok' ? [] : `The file is damaged: ${fault}`)),
    ...orphans.rows.map(({ table, parent }) => `Rows of ${table} refer to missing rows of ${parent}.`),
  ];
}

/** Whether a server is running on this data. On SQLite any other command counts too. */
export async function isInUse(location: StoreLocation): Promise<boolean> {
  if (!location.databaseUrl) return isOpenElsewhere(location.dataFolder);
  const store = await connectStore(location);
  const servers = sql`select from pg_stat_activity
    where datname = current_database() and application_name = ${LISTENER_NAME}`;
  return (await servers.execute(store.db).finally(store.close)).rows.length > 0;
}
