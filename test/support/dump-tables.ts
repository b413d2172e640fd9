import { encodeValue } from '../../src/store/backup/backup-format.ts';
import { formatOf, tablesOf } from '../../src/store/migrate.ts';
import { type StoreLocation, withExistingStore } from '../../src/store/store-location.ts';

/** Every row of every table, in a form that is equal on both databases exactly when the data is. */
export function dumpTables(location: StoreLocation) {
  return withExistingStore(location, async (store) => {
    const tables: Record<string, string[]> = {};
    for (const { name } of await tablesOf(await formatOf(store))) {
      const rows = await store.db.selectFrom(name).selectAll().execute();
      tables[name] = rows.map((row) => JSON.stringify(Object.values(row).map(encodeValue))).sort();
    }
    return tables;
  });
}
