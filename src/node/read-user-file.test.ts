import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../test/support/temp-folder.ts';
import { readUserFile } from './read-user-file.ts';

const MB = 2 ** 20;

test('reads up to its limit, and names what is wrong with a path', () => {
  const folder = tempFolder();
  const path = join(folder, 'words.txt');
  expect(() => readUserFile(path, MB)).toThrow('There is no file named');
  expect(() => readUserFile(folder, MB)).toThrow('is a folder');
  writeFileSync(path, 'a'.repeat(MB));
  expect(readUserFile(path, MB).length).toBe(MB);
  expect(() => readUserFile(path, MB / 2)).toThrow('larger than the limit of 0.5 MB');
});

test.runIf(process.platform !== 'win32')('reads a pipe whole, and refuses one that has no end', () => {
  const pipe = join(tempFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  spawn('sh', ['-c', 'seq 50000 >"$0"', pipe]);
  expect(Buffer.from(readUserFile(pipe, MB)).toString()).toBe(execFileSync('seq', ['50000'], { encoding: 'utf8' }));
  expect(() => readUserFile('/dev/zero', MB)).toThrow('larger than the limit of 1 MB');
});
