import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../../test/support/run-cli.ts';

const commands = readdirSync(new URL('commands', import.meta.url)).flatMap(
  (file) => file.match(/^[^.]+(?=\.ts$)/) ?? [],
);

test('--help lists every command', async () => {
  const { status, stdout } = await runCli(['--help']);
  expect(status).toBe(0);
  expect(stdout.match(/(?<=^ {2})[a-z][a-z-]+/gm).sort()).toEqual([...commands, 'help'].sort());
});

test.each(commands)('%s has --help, and takes an unknown flag for a wrong call', async (name) => {
  const [help, wrong] = await Promise.all([runCli([name, '--help']), runCli([name, '--no-such-flag'])]);
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining(`Usage: wordkeep ${name}`), stderr: '' });
  expect(wrong).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--help') });
});
