import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS, tablesOf } from '../migrate.ts';

// Import rules cannot see a table that a query names, so this reads the queries.

const STORE = join(import.meta.dirname, '..');
const TABLE_IN_QUERY = /(?:(From|Join|Into|Table)\(\s*'|\b(from|join|into|update) |(table): ')(\w+)/g;
const read = (...path) => readFileSync(join(STORE, ...path), 'utf8');

/** By table, the file in `tables/` that declares it. The folder of that name holds its queries. */
const OWNERS = new Map(
  readdirSync(join(STORE, 'tables'))
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) => {
      const [declared] = /interface \w*Tables\b.*?\n\}/s.exec(read('tables', file));
      return declared.match(/(?<=^ {2})\w+(?=:)/gm).map((table) => [table, file.replace('.ts', '')]);
    }),
);

/** Any area may read `users`, to which all of them refer. */
function reaches(area, source) {
  return [...source.matchAll(TABLE_IN_QUERY)]
    .filter(([, method, keyword, , table]) => !(table === 'users' && /^(from|join)$/i.test(method ?? keyword)))
    .map((match) => match[4])
    .filter((table) => (OWNERS.get(table) ?? area) !== area);
}

test('every table has an owner', async () => {
  expect((await tablesOf(MIGRATIONS.length)).filter(({ name }) => !OWNERS.has(name))).toEqual([]);
});

test("no area's queries name another area's table", () => {
  const sources = readdirSync(STORE, { recursive: true }).filter((path) => /\/.*(?<!\.test)\.ts$/.test(path));
  const found = sources
    .filter((path) => !/^(migrations|sqlite|postgres)\//.test(path))
    .flatMap((path) => reaches(path.split('/')[0], read(path)).map((table) => `${path}: ${table}`));
  expect(found).toEqual([]);
});

test('a reach is seen in a built query and in SQL', () => {
  const source = "db.selectFrom('users').innerJoin('decks'); sql`select * from cards`; db.updateTable('users')";
  expect(reaches('games', source)).toEqual(['decks', 'cards', 'users']);
});
