import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { dumpTables } from '../../../test/support/dump-tables.ts';
import { testUser } from '../../../test/support/fixtures.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { createTestDatabase } from '../../../test/support/test-database.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { setServerSetting } from '../../store/accounts/server-settings.ts';
import { MIGRATIONS, migrate } from '../../store/migrate.ts';
import { connectStore } from '../../store/store-location.ts';
import { owner } from '../accounts/owner.ts';
import { openApp } from '../open-app.ts';
import { addWordList } from '../word-lists/word-lists.ts';
import { backUp, restore } from './backups.ts';

const [yes, no] = [async () => true, async () => false];

async function emptyDatabase() {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  return database;
}

async function databaseWith(use) {
  const database = await emptyDatabase();
  const app = await openApp(database);
  await use(app).finally(app.close);
  return database;
}

const databaseOf = (...names) => databaseWith((app) => Promise.all(names.map((name) => testUser(app, name))));

async function backupOf(database) {
  const path = join(tempFolder(), 'test.wordkeep');
  await backUp(database, path);
  return path;
}

test('moves every value to SQLite and back: many rows, bytes, odd text and queued jobs', async () => {
  const source = await databaseWith(async (app) => {
    await Promise.all(Array.from({ length: 1100 }, (_, number) => testUser(app, `Zoë "${number}" 🙂`)));
    await app.store.write(async (tx) => {
      await setServerSetting(tx.db, '', 'a\nb\r\u2028\\ {"rows":0}');
      await app.jobs.enqueue(tx, { name: 'owed', lane: 'urgent' }, { id: 1 });
      for (const size of [0, 1, 3_000_000]) {
        const bytes = Uint8Array.from({ length: size }, (_, at) => at);
        await tx.db
          .insertInto('media')
          .values({ hash: String(size), media_type: 'image/png', bytes })
          .execute();
      }
    });
  });
  const [onSqlite, target] = [{ dataFolder: tempFolder() }, await emptyDatabase()];
  const path = await backupOf(source);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await restore(onSqlite, path, no)).toMatchObject({ rows: 1105, replaced: undefined });
  await restore(target, await backupOf(onSqlite), no);
  expect(await dumpTables(target)).toEqual(await dumpTables(source));
});

test('replaces data only when told to, and keeps what it replaced', async () => {
  const [source, target] = [await databaseOf('Ada'), await databaseOf('Bob')];
  const [path, before] = [await backupOf(source), await dumpTables(target)];
  await expect(restore(target, path, no)).rejects.toThrow('already holds data');
  expect(await dumpTables(target)).toEqual(before);
  const { replaced } = await restore(target, path, yes);
  expect(await dumpTables(target)).toEqual(await dumpTables(source));
  const kept = { dataFolder: tempFolder() };
  await restore(kept, replaced, no);
  expect(await dumpTables(kept)).toEqual(before);
});

test('a database that was only ever started counts as empty', async () => {
  const [path, target] = [await backupOf(await databaseOf('Ada')), await databaseWith(owner)];
  expect(await restore(target, path, no)).toMatchObject({ rows: 1, replaced: undefined });
});

test('a word list that the owner added is data too', async () => {
  const list = join(tempFolder(), 'club.txt');
  writeFileSync(list, 'cat\ndog\n');
  const target = await databaseWith((app) => addWordList(app, loadLexicon(list)));
  await expect(restore(target, await backupOf(await databaseOf('Ada')), no)).rejects.toThrow('already holds data');
});

test('a damaged backup changes nothing', async () => {
  const [path, target] = [await backupOf(await databaseOf('Ada', 'Cy')), await databaseOf('Bob')];
  const [bytes, before] = [readFileSync(path), await dumpTables(target)];
  const edited = (from, to) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const orphan = '{"table":"owed_mail","columns":["user_id","kind","owed_at"]}\n["nobody","reminder",0]\n{"rows":3}';
  const damages = [
    [bytes.subarray(0, -1), /cut short/],
    [bytes.subarray(0, 60), /cut short/],
    [flipped(bytes.length >> 1), /damaged/],
    [flipped(bytes.length - 6), /fail their check/],
    [edited(/^\[.*\n/m, ''), /rows are missing/],
    [edited(/\{"rows.*\n/, ''), /rows are missing/],
    [edited('"users"', '"other"'), /line 2 is out of place/],
    [edited('"name_key"', '"other"'), /damaged.*other/],
    [edited('"guest"', '"ghost"'), /damaged.*constraint/],
    [edited('{"rows":2}', orphan), /damaged/],
    [edited(/"format":\d+/, '"format":9999'), /newer Wordkeep/],
    [gzipSync('other text'), /not a Wordkeep backup/],
    ['other text', /not a Wordkeep backup/],
    ['', /cut short|not a Wordkeep backup/],
  ];
  for (const [content, message] of damages) {
    writeFileSync(path, content);
    await expect(restore(target, path, yes)).rejects.toThrow(message);
    expect(await dumpTables(target)).toEqual(before);
  }
});

test('a pipe or a device is not taken for a damaged backup', async () => {
  await expect(restore(await emptyDatabase(), devNull, no)).rejects.toThrow('is not a file');
});

test('a backup of an older format is upgraded as it is restored', async () => {
  const [old, target] = [await emptyDatabase(), await emptyDatabase()];
  const store = await connectStore(old);
  await migrate(store, MIGRATIONS.slice(0, 1));
  await store.write((tx) => setServerSetting(tx.db, 'sign-ups', 'closed')).finally(store.close);
  await restore(target, await backupOf(old), no);
  expect(await dumpTables(target)).toMatchObject({ server_settings: ['["sign-ups","closed"]'], mailboxes: [] });
});

test('overwrites only an earlier backup, and backs up no empty place', async () => {
  const [source, folder] = [await databaseOf('Ada'), tempFolder()];
  await backUp(source, await backupOf(source));
  const essay = join(folder, 'essay.txt');
  writeFileSync(essay, 'My essay');
  await expect(backUp(source, essay)).rejects.toThrow('is not a backup');
  await expect(backUp(source, folder)).rejects.toThrow('is not a file');
  await expect(backUp(source, join(folder, 'no', 'backup'))).rejects.toThrow('its folder does not exist');
  await expect(backUp(await emptyDatabase(), join(folder, 'backup'))).rejects.toThrow('no Wordkeep data');
  expect(readdirSync(folder)).toEqual(['essay.txt']);
});
