import { createRequire } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';

const bundled = createRequire(import.meta.url)('@photostructure/sqlite');
const versionOf = (database) => database.prepare('select sqlite_version() as version').get().version;

async function openInMemory() {
  vi.resetModules();
  onTestFinished(() => void vi.resetModules());
  return (await import('./open-sqlite.ts')).openSqlite(':memory:');
}

test('the bundled SQLite, and the one in use on this Node, are 3.51.3 or later', async () => {
  for (const database of [new bundled.DatabaseSync(':memory:'), await openInMemory()]) {
    const [major, minor, patch] = versionOf(database).split('.').map(Number);
    expect(major * 1e6 + minor * 1e3 + patch).toBeGreaterThanOrEqual(3_051_003);
  }
});

test.each([
  ['3.9.9', false],
  ['3.51.2', false],
  ['3.51.3', true],
  ['3.100.0', true],
])("where Node's own SQLite is %s, using it is %s", async (version, isUsed) => {
  function DatabaseSync(path) {
    const database = new bundled.DatabaseSync(path);
    database.function('sqlite_version', () => version);
    return database;
  }
  const builtIn = vi.spyOn(process, 'getBuiltinModule').mockReturnValue({ DatabaseSync, backup() {} });
  onTestFinished(() => builtIn.mockRestore());
  expect(versionOf(await openInMemory()) === version).toBe(isUsed);
});
