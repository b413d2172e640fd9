import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

function listFile(text: string) {
  const file = join(tempFolder(), 'club.txt');
  writeFileSync(file, text);
  return file;
}

it.each([
  [[], 'ACT AT CAT QAT'],
  [['--anagram', 'ta?'], 'ACT CAT QAT'],
  [['--anagram', 'tac', '--partial', '--pattern', 'a*'], 'ACT AT'],
  [['--pattern', '.at', '--common', 'everyday'], 'CAT'],
])('lists the words for %j', async (flags, words) => {
  const { stdout } = await runCli(['words', '--lexicon', listFile('qat\r\ncat feline\r\nAct\r\nat\r\n'), ...flags]);
  expect(stdout).toBe(`${words.replaceAll(' ', '\n')}\n`);
});

it('reports skipped lines, and refuses an empty list', async () => {
  expect(await runCli(['words', '--lexicon', listFile('cat\n3d\n')])).toMatchObject({
    status: 0,
    stdout: 'CAT\n',
    stderr: expect.stringContaining('Skipped 1 line: line 2 ("3d")'),
  });
  expect(await runCli(['words', '--lexicon', listFile('\n')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('club.txt as a word list. It has no words'),
  });
});

it('leaves one whole graph when processes race to fill the cache', async () => {
  const env = { WORDKEEP_CACHE: tempFolder() };
  const runs = await Promise.all([1, 2].map(() => runCli(['words', '--anagram', 'zbaer'], { env })));
  expect(runs.map(({ stdout }) => stdout)).toEqual(['BRAZE\nZEBRA\n', 'BRAZE\nZEBRA\n']);
  expect(readdirSync(env.WORDKEEP_CACHE)).toEqual([expect.stringMatching(/\.graph$/)]);
});
