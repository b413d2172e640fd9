import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

describe('wordkeep autoplay', () => {
  it('plays the same games on any number of threads', async () => {
    const call = ['autoplay', 'strong', 'beginner', '--games', '12', '--seed', '5', '--json'];
    const { stdout, stderr } = await runCli(call);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual({
      games: 12,
      draws: 0,
      seed: 5,
      players: [
        { bot: 'strong', wins: 12, meanScore: expect.any(Number) },
        { bot: 'beginner', wins: 0, meanScore: expect.any(Number) },
      ],
    });
    expect((await runCli([...call, '--threads', '2'])).stdout).toBe(stdout);
  });

  it("gives its threads a player's own list", async () => {
    const file = join(tempFolder(), 'words.txt');
    writeFileSync(file, 'at\nto\ntea\neat\n');
    const call = ['autoplay', 'greedy', 'club', '--games', '12', '--seed', '1', '--lexicon', file];
    const { stdout } = await runCli(call);
    expect(stdout).toMatch(/^Bot +Wins +Win rate +Mean score\ngreedy .+\nclub .+\n12 games, \d+ draws?, seed 1\n$/);
    expect((await runCli([...call, '--threads', '2'])).stdout).toBe(stdout);
  });

  it('names the bots when given an unknown one', async () => {
    const { status, stderr } = await runCli(['autoplay', 'strong', 'genius']);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('beginner, casual, club') });
  });
});
