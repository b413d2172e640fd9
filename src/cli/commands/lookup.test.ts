import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

it('answers in JSON, with no need of a word graph', async () => {
  const env = { WORDKEEP_CACHE: tempFolder() };
  const { status, stdout } = await runCli(['lookup', 'za', 'Kb', '--json'], { env });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual([
    { word: 'ZA', valid: true, definitions: ['(noun) pizza (slang)'] },
    { word: 'KB', valid: false, definitions: [] },
  ]);
  expect(readdirSync(env.WORDKEEP_CACHE)).toEqual([]);
});

it('answers in plain text, which cannot drive a terminal', async () => {
  expect((await runCli(['lookup', 'za', '\u001b[2J'])).stdout).toBe(
    'ZA is a word in Wordkeep English.\n  (noun) pizza (slang)\n\ufffd[2J is not a word in Wordkeep English.\n',
  );
});
