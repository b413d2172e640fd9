import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../test/support/temp-folder.ts';
import { makeFolder } from './make-folder.ts';

test('makes the parents too, and accepts a folder that is there', () => {
  const folder = join(tempFolder(), 'a', 'b');
  makeFolder(folder);
  makeFolder(folder);
  expect(statSync(folder).isDirectory()).toBe(true);
});

test('does not take a file for a folder', () => {
  expect(() => makeFolder(import.meta.filename)).toThrow(/EEXIST/);
});

test.runIf(process.platform === 'linux')('gives up where no folder can be made', () => {
  expect(() => makeFolder('/proc/wordkeep/data')).toThrow(/ENOENT|EACCES/);
});
