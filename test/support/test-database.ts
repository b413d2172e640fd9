import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { newId } from '../../src/node/secure-random.ts';
import type { StoreLocation } from '../../src/store/store-location.ts';

export interface TestDatabase extends StoreLocation {
  drop(): Promise<void>;
}

/** A database of the kind under test, with no tables: PostgreSQL if a server is named, else SQLite. */
export async function createTestDatabase(
  serverUrl = process.env.WORDKEEP_TEST_POSTGRES,
  template = 'template1',
): Promise<TestDatabase> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'wordkeep-'));
  const removeFolder = async () => rmSync(dataFolder, { recursive: true, force: true });
  if (!serverUrl) return { dataFolder, drop: removeFolder };
  const name = `test_${newId()}`;
  await runSql(serverUrl, `create database ${name} template ${template}`);
  return {
    dataFolder,
    databaseUrl: Object.assign(new URL(serverUrl), { pathname: name }).href,
    drop: () => runSql(serverUrl, `drop database if exists ${name} with (force)`).then(removeFolder),
  };
}

/** The same for a test that has no interest in making the tables. On PostgreSQL it copies a database that has them. */
export function cloneTestDatabase(): Promise<TestDatabase> {
  return createTestDatabase(undefined, process.env.WORDKEEP_TEST_TEMPLATE);
}

/** The flags that point a command at this database. */
export function dataFlags({ dataFolder, databaseUrl }: StoreLocation) {
  return ['--data', dataFolder, ...(databaseUrl ? ['--database-url', databaseUrl] : [])];
}

export async function runSql(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}
