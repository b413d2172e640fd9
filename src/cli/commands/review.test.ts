import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

const GAME = `#player1 josé José Díaz
#player2 bob Bob
>josé: CEIPRTU 8G CUT +10 10
>bob: S 8G ...S +7 7
`;

function gameFile(text = GAME) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'game.gcg'), text, 'latin1');
  return { cwd, review: (...flags: string[]) => runCli(['review', 'game.gcg', '--data', 'data', ...flags], { cwd }) };
}

test('analyses a Latin-1 file as JSON, with scores from the board, and stores nothing', async () => {
  const { cwd, review } = gameFile();
  const { stdout, stderr } = await review('--json');
  expect(JSON.parse(stdout)).toMatchObject({
    players: [
      { name: 'José Díaz', score: 10 },
      { name: 'Bob', score: 7 },
    ],
    turns: [
      { player: 'José Díaz', kind: 'play', played: '8G CUT', score: 10, best: { score: 78 } },
      { player: 'Bob', played: '8G (CUT)S', score: 6, best: null, equityLoss: null },
    ],
    kept: [],
  });
  expect(stderr).toBe('game.gcg: Line 4: CUTS scores 6 on the board, not 7.\n');
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

test('says why a turn fell short, by the words within reach', async () => {
  const { stdout } = await gameFile().review();
  expect(stdout).toContain('In words within reach, 0 of 1 turn at or near the best.');
  expect(stdout).toMatch(
    /CUT scored 10\. PICTURE uses all 7 tiles, .* 78 points\. PICTURE goes at 8\w\.\n {2}Found 0 of 1 seven/,
  );
});

test('with --deep, gives the chance of winning that a turn lost, and why', async () => {
  const { review } = gameFile();
  const [text, json] = await Promise.all([review('--deep'), review('--deep', '--json')]);
  const { turns, chances } = JSON.parse(json.stdout).deeper;
  expect([turns, chances]).toMatchObject([
    [{ number: 1, reason: 'quick' }],
    [{ source: 'weighed' }, { source: 'table' }],
  ]);
  expect(text.stdout).toContain(`% lost\n  ${turns[0].verdict}`);
  expect(text.stdout).toContain(turns[0].why);
});

test('keeps a player’s missed words, and a second run changes nothing', async () => {
  const { review } = gameFile();
  const { stdout } = await review('--keep', 'JOSÉ');
  expect(stdout).toMatch(
    /partial rack, not judged[\s\S]*Turn 1\. CUT scored 10[\s\S]*PICTURE +turn 1, 8\w PICTURE for 78/,
  );
  expect((await review('--keep', 'José Díaz')).stdout).toBe(stdout);
});

test('refuses a damaged file with its line, and an unknown player with the known ones', async () => {
  expect(await gameFile(GAME.replace('8G ...S', '1A SO')).review()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^game.gcg, line 4: SO cannot go there/),
  });
  expect((await gameFile().review('--keep', 'cy')).stderr).toContain('Its players are: josé, bob.');
});
