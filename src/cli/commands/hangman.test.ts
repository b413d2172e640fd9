import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../../../test/support/run-cli.ts';
import { basicNote, deckOf } from '../../../test/support/study.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { owner } from '../../app/accounts/owner.ts';
import { openApp } from '../../app/open-app.ts';
import { drawPicture } from '../../hangman/picture.ts';

const play = (flags: string[], lines: Iterable<string>) =>
  runCli(['hangman', ...flags], { input: [...lines].join('\n') });

function fileOf(text: string) {
  const file = join(tempFolder(), 'words.txt');
  writeFileSync(file, text);
  return file;
}

it('prints what each guess returns, and goes on after a bad one', async () => {
  const { status, stdout, stderr } = await play(['--word', 'wars'], ['w', 'u\r', 'xx', '', ' S ', 'a', 'r']);
  expect(status).toBe(0);
  expect(stdout).toBe('w _ _ _\nw _ _ _ # u\nw _ _ s # u\nw a _ s # u\nYou found the word! (wars)\n');
  expect(stderr).toContain('Guess exactly one letter.');
});

it('grows the picture with each miss, and ends with the meaning', async () => {
  const { stdout, stderr } = await play(['--word', 'owl', '--picture', 'snowman'], 'aeiubcd');
  expect(stdout).toMatch(/You got hung! The word was owl\.\n$/);
  for (let misses = 0; misses <= 7; misses++) expect(stderr).toContain(drawPicture('snowman', misses));
  expect(stderr).toContain('owl: (noun) nocturnal bird');
});

it('picks a word by itself', async () => {
  const { stdout } = await play(['--difficulty', 'hard'], 'abcdefghijklmnopqrstuvwxyz');
  expect(stdout).toMatch(/(The word was [a-z]{4,}\.|You found the word! \([a-z]{4,}\))\n$/);
});

it("takes one person's secret without showing it", async () => {
  const { stdout, stderr } = await play(['--two-player'], ['Ice cream!', 'i']);
  expect(stdout).toBe('I _ _   _ _ _ _ _ !\n');
  expect(stderr).not.toContain('cream');
});

it('picks from a file, with its clue', async () => {
  const file = fileOf('\ufeff# Week 1\r\n\r\n1234\r\nshit\r\n"Go, go"\tA cheer\r\n');
  const { stdout, stderr } = await play(['--words', file], 'go');
  expect(stdout).toContain('You found the word! (Go, go)');
  expect(stderr).toContain('Clue: A cheer');
  expect(stderr).toContain('Line 3: skipped');
});

it('plays a stored deck', async () => {
  const dataFolder = tempFolder();
  const app = await openApp({ dataFolder });
  await deckOf(app, await owner(app), [basicNote('Norway', 'Oslo')], 'Capitals');
  await app.close();
  const { stdout, stderr } = await play(['--deck', 'capitals', '--data', dataFolder], 'osl');
  expect(stderr).toContain('Clue: Norway');
  expect(stdout).toContain('You found the word! (Oslo)');
});

it.each([
  [['--word', '123'], 1, 'needs at least one letter'],
  [['--words', 'missing.txt'], 1, 'no file named missing.txt'],
  [['--word', 'a', '--two-player'], 2, 'cannot be used with'],
  [['--difficulty', 'cruel'], 2, 'easy, medium, hard'],
])('refuses %j', async (flags, status, cause) => {
  expect(await play(flags, '')).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
});
