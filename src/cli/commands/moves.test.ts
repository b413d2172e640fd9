import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

const curio = (rack: string) => `15/15/15/15/15/15/15/3CURIO7/15/15/15/15/15/15/15 ${rack}/ 0/20 0`;

function ownList() {
  const file = join(tempFolder(), 'words.txt');
  writeFileSync(file, 'curio\ncurios\nso\n');
  return ['--lexicon', file];
}

describe('wordkeep moves', () => {
  it('lists the best ten, with or without quotes around the position', async () => {
    const { stdout, status } = await runCli(['moves', curio('CEELNOR')]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Play +Score +Leave +Equity\n(.+\n){10}$/);
    expect((await runCli(['moves', ...curio('CEELNOR').split(' ')])).stdout).toBe(stdout);
  });

  it('answers each line of its input with a line of JSON', async () => {
    const input = `\ufeff${curio('S')}\r\n\r\n${curio('V')}`;
    const { stdout } = await runCli(['moves', '-', '--all', '--json', ...ownList()], { input });
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      {
        moves: [
          { move: '8D (CURIO)S', score: 8, equity: 8, leave: '' },
          { move: 'H7 S(O)', score: 2, equity: 2, leave: '' },
        ],
      },
      { moves: [] },
    ]);
  });

  it('names the line and the cause of an impossible position', async () => {
    const { status, stderr } = await runCli(['moves', '-'], { input: `${curio('S')}\n\n${curio('ZZ')}\n` });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^Line 3: .*too many Z/) });
  });

  it.each([[['--top', '0']], [['--top', '3', '--all']]])('refuses %j as a wrong call', async (flags) => {
    expect((await runCli(['moves', curio('S'), ...flags])).status).toBe(2);
  });
});
