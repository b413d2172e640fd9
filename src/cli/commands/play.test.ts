import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

const play = (lines: string[], ...flags: string[]) =>
  runCli(['play', '--seed', '1', ...flags], { input: lines.join('\n') });

test('a move can be typed in lower case, the bot answers, and the game is saved', async () => {
  const [, move, score] = /^(\w+ [A-Za-z]+) +(\d+) /m.exec((await play(['best'])).stdout)!;
  const file = join(tempFolder(), 'game.gcg');
  const { stdout, status } = await play([move!.toLowerCase(), 'resign'], '--bot', 'club', '--gcg', file);
  expect(stdout).toMatch(new RegExp(`You played \\w+ at \\w+ for ${score} points.\nClub (played|exchanged)`));
  expect(stdout).toMatch(/You resigned\.[\s\S]*Club wins: You \d+, Club \d+/);
  expect([status, stdout.includes('\x1b')]).toEqual([0, false]);
  expect(readFileSync(file, 'utf8')).toMatch(/>You: .*\n>Club: .*\n#note You resigned/);
});

test('hints go from a vague clue to the play, and say whose words they use', async () => {
  const { stdout } = await play([...Array(6).fill('hint'), 'hint all']);
  const hints = stdout.split('\n').filter((line) => line.startsWith('Hint'));
  expect(hints[0]).toMatch(/^Hint 1 of 5, from everyday words: Look for .* \d+ points\.$/);
  const [, move, word, score] = /^Hint 5 of 5, from everyday words: (\w+ (\w+))\. .* (\d+) points/.exec(hints[4])!;
  expect(hints.slice(0, 4).join()).not.toContain(word.toUpperCase());
  expect(hints.slice(5)).toEqual([hints[4], expect.stringContaining('from all words')]);
  expect((await play([move])).stdout).toContain(`for ${score} points`);
});

test('each of the best moves is a different word', async () => {
  const { stdout } = await play(['best'], '--rules', 'classic');
  expect(new Set([...stdout.matchAll(/^\w+ (\w+) +\d+ +(?:keeps|uses)/gm)].map(([, word]) => word)).size).toBe(3);
});

test('a refused line says why and changes nothing', async () => {
  const { stdout, stderr } = await play(['what', '8h zzz', 'exchange zz', 'quit', 'pass']);
  expect(stderr).toMatch(/Write a move as 8H WORD.*\nYour rack is short of Z/);
  expect(stdout).toBe((await play([])).stdout);
});

test('defines a word and counts the unseen tiles', async () => {
  const { stdout } = await play(['define qi', 'define qx', 'unseen']);
  expect(stdout).toMatch(/QI is in the word list.\n {2}\S[\s\S]*QX is not in the word list.\n93 unseen tiles: .*E×\d+/);
});

test.each(['standard', 'classic'])('a %s game is played to its end', async (rules) => {
  const { stdout, status } = await play(Array(150).fill('pass'), '--rules', rules);
  expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([
    0,
    expect.stringMatching(/^Casual wins: You -?\d+, Casual \d+\.$/),
  ]);
});

test('never saves over a file, and refuses an unknown bot', async () => {
  const file = join(tempFolder(), 'game.gcg');
  writeFileSync(file, 'precious');
  expect(await play([], '--gcg', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('exists already') });
  expect(readFileSync(file, 'utf8')).toBe('precious');
  expect((await play([], '--bot', 'genius')).status).toBe(2);
});
