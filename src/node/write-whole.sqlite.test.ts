import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../test/support/temp-folder.ts';
import { writeWhole } from './write-whole.ts';

const SLOW_WRITER = `
  import { writeFileSync } from 'node:fs';
  import { writeWhole } from '${new URL('../../dist/node/write-whole.js', import.meta.url)}';
  await writeWhole(process.argv[1], async (partial) => {
    writeFileSync(partial, 'half');
    console.log('writing');
    await new Promise((resolve) => setTimeout(resolve, 60_000));
  });`;

/** Gives what stops the writer with a signal. */
async function startWriting(folder) {
  const child = spawn(process.execPath, ['--input-type=module', '-e', SLOW_WRITER, join(folder, 'slow')]);
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  return (signal) => child.kill(signal) && once(child, 'exit');
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s ends a write and leaves nothing', async (signal) => {
  const folder = tempFolder();
  const stop = await startWriting(folder);
  expect(await stop(signal)).toEqual([null, signal]);
  expect(readdirSync(folder)).toEqual([]);
});

test("the next write removes what a killed one left, but not a running one's file or anybody else's", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'film.0123abcd.partial'), '');
  const stop = await startWriting(folder);
  const write = () => writeWhole(join(folder, 'quick'), (partial) => writeFile(partial, 'whole'));
  await write();
  expect(readdirSync(folder)).toHaveLength(3);
  await stop('SIGKILL');
  await write();
  expect(readdirSync(folder).sort()).toEqual(['film.0123abcd.partial', 'quick']);
});
