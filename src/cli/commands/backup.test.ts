import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testApp } from '../../../test/support/fixtures.ts';
import { runCli } from '../../../test/support/run-cli.ts';
import { serveProcess } from '../../../test/support/serve-process.ts';
import { gameBetween, move } from '../../../test/support/stored-games.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

async function serverWithGame() {
  const dataFolder = tempFolder();
  const server = await serveProcess(['--data', dataFolder]);
  const players = [await server.guest(), await server.guest()];
  const path = await gameBetween(players);
  for (const player of players) await move(player, path, 'pass');
  return { server, dataFolder, id: path.split('/')[2], run: (...args) => runCli([...args, '--data', dataFolder]) };
}

const sound = { status: 0, stdout: 'The data is sound: 1 game replayed.\n' };
const refused = (pattern) => ({ status: 1, stderr: expect.stringMatching(pattern) });

test('a backup taken while the server runs mends a database file that is ruined later', async () => {
  const { server, dataFolder, run } = await serverWithGame();
  const file = join(tempFolder(), 'family.wordkeep');
  expect(await run('backup', file)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Backed up \d+ records/),
  });
  expect(await run('check')).toMatchObject(sound);
  expect(await run('check', file)).toMatchObject(sound);
  expect(await run('restore', file, '--replace')).toMatchObject(refused(/Stop it/));
  await server.stop();
  expect(readdirSync(dataFolder)).toEqual(['server.lock', 'wordkeep.db']);
  expect(statSync(join(dataFolder, 'wordkeep.db')).mode & 0o777).toBe(0o600);

  writeFileSync(join(dataFolder, 'wordkeep.db'), 'ruined'.repeat(1000));
  expect(await run('check')).toMatchObject(refused(/Restore a backup/));
  expect(await run('restore', file)).toMatchObject(refused(/--replace/));
  expect(await run('restore', file, '--replace')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/kept in/),
  });
  expect(await run('check')).toMatchObject(sound);
});

test('check names a game whose log is damaged', async () => {
  const { dataFolder, id, run } = await serverWithGame();
  const { store } = await testApp({ dataFolder });
  await store.write((tx) => tx.db.deleteFrom('game_events').where('number', '=', 1).execute());
  expect(await run('check')).toMatchObject({ status: 1, stdout: expect.stringContaining(id) });
});

test('damage that shows only as rows are read is named too', async () => {
  const { server, dataFolder, run } = await serverWithGame();
  await server.stop();
  const file = join(dataFolder, 'wordkeep.db');
  const bytes = readFileSync(file);
  const page = bytes.indexOf('"kind":"pass"') & ~4095;
  writeFileSync(file, bytes.fill(0xff, page, page + 4096));
  expect(await run('backup', join(tempFolder(), 'copy'))).toMatchObject(refused(/^The database file is damaged/));
  expect(await run('check')).toMatchObject(refused(/^(The database file is damaged|Found \d+ fault)/));
});
