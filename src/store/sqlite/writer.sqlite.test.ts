import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pretendFreeBytes } from '../../../test/support/pretend-disk.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { openSqlite } from '../../node/open-sqlite.ts';
import { Writer } from './writer.ts';

function setUp() {
  const path = join(tempFolder(), 'test.db');
  const database = openSqlite(path);
  database.exec('pragma journal_mode = wal; create table items (value)');
  const [writer, other] = [new Writer(database), openSqlite(path)];
  onTestFinished(() => writer.close().then(() => other.close()));
  const add = (value) => writer.write((tx) => sql`insert into items values (${value})`.execute(tx.db));
  const committed = () => other.prepare('select count(*) as count from items').get().count;
  return { database, other, add, committed };
}

test('actions that arrive together share one commit, and none is answered before it', async () => {
  const { database, add, committed } = setUp();
  const exec = vi.spyOn(database, 'exec');
  const seenOnReply = await Promise.all(Array.from({ length: 20 }, (_, value) => add(value).then(committed)));
  expect(seenOnReply).toEqual(Array(20).fill(20));
  expect(exec.mock.calls.filter(([statement]) => statement === 'commit')).toHaveLength(1);
});

test('on a full database every answer is true, and writing resumes when there is room', async () => {
  const { add, committed } = setUp();
  let free = 0;
  pretendFreeBytes(() => free);
  const outcomes = await Promise.allSettled([add('small'), add('large'.repeat(10_000)), add('small')]);
  expect(outcomes[1].reason).toMatchObject({ code: 'storage-unavailable', message: expect.stringMatching(/is full/) });
  expect(committed()).toBe(outcomes.filter(({ status }) => status === 'fulfilled').length);
  free = 2 ** 30;
  const before = committed();
  await add('large'.repeat(10_000));
  expect(committed()).toBe(before + 1);
});

test("waits for another process's write without holding up the event loop", async () => {
  const { other, add, committed } = setUp();
  other.exec("begin immediate; insert into items values ('theirs')");
  setTimeout(() => other.exec('commit'), 50);
  await add('ours');
  expect(committed()).toBe(2);
});
