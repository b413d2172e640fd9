import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

test('a list is added, listed and removed', async () => {
  const folder = tempFolder();
  const wordList = (...args) => runCli(['word-list', ...args, '--data', folder]);
  writeFileSync(join(folder, 'Club.txt'), 'CAT\r\nDOG\r\n');
  expect((await wordList('add', join(folder, 'Club.txt'))).stdout).toBe('New games can use Club (2 words).\n');
  expect((await wordList('list')).stdout).toMatch(/^Wordkeep English\t[\d,]+ words\nClub\t2 words\n$/);
  expect((await wordList('remove', 'Club')).status).toBe(0);
  expect(await wordList('remove', 'Club')).toMatchObject({ status: 1, stderr: expect.stringContaining('named Club') });
});
