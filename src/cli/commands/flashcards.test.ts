import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliPath, runCli } from '../../../test/support/run-cli.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';
import { writeResults } from './flashcards.ts';

const CARDS = `What is 5 + 5?,10
What is the capital of Alaska?,Juneau
What color is the ocean?,blue
Which planet is closest to the sun?,Mercury
`;

function folderWith(cards = CARDS) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'cards.txt'), cards);
  return cwd;
}

const resultsIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('results'));

test('plays the dialogue and writes the results', async () => {
  const cwd = folderWith();
  const { status, stdout, stderr } = await runCli(['flashcards', 'cards.txt'], {
    cwd,
    input: '10\nAnchorage\nblue\nMercury\n',
  });
  expect(status).toBe(0);
  expect(stdout).toBe(`Welcome! You're playing with 4 cards.
-------------------------------------------------
This is card number 1 out of 4.
Question: What is 5 + 5?
Correct!
This is card number 2 out of 4.
Question: What is the capital of Alaska?
Incorrect.
This is card number 3 out of 4.
Question: What color is the ocean?
Correct!
This is card number 4 out of 4.
Question: Which planet is closest to the sun?
Correct!
****** Game over! ******
You had 3 correct guesses out of 4 for a score of 75%.
`);
  const [name] = resultsIn(cwd);
  expect(name).toMatch(/^results-\d{4}-\d\d-\d\d-\d\d?[:-]\d\d[ap]m\.txt$/);
  expect(stderr).toContain(name);
  expect(readFileSync(join(cwd, name!), 'utf8')).toContain('Answer: Juneau\nResponse: Anchorage\nResult: Incorrect.');
});

test('asks again for a file that does not exist, and prints the score of a round cut short', async () => {
  const { status, stdout, stderr } = await runCli(['flashcards', 'nope.txt'], {
    cwd: folderWith(),
    input: 'nor.txt\n\n10\n',
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/no file named nope\.txt.*\nWhich file.*\n.*no file named nor\.txt/);
  expect(stdout).toMatch(/^Welcome.*You had 1 correct guesses out of 1 for a score of 100%\.\n$/s);
});

test('input that ends at the prompt for a file is a refusal', async () => {
  expect(await runCli(['flashcards'], { cwd: folderWith() })).toMatchObject({ status: 1, stdout: '' });
});

test('--until-correct asks a missed card again under its number', async () => {
  const { stdout } = await runCli(['flashcards', 'cards.txt', '--until-correct'], {
    cwd: folderWith('a,b\nc,d'),
    input: 'x\nd\nb\n',
  });
  expect(stdout.match(/number \d/g)).toEqual(['number 1', 'number 2', 'number 1']);
  expect(stdout).toContain('out of 2 for a score of 50%');
});

test('the example deck plays, and a round with no guess leaves no file', async () => {
  const cwd = tempFolder();
  expect(await runCli(['flashcards', '--example'], { cwd })).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('8 cards'),
  });
  expect(resultsIn(cwd)).toEqual([]);
});

test("a card's text cannot drive the terminal", async () => {
  const { stdout } = await runCli(['flashcards', 'cards.txt'], { cwd: folderWith('a\x1b[2J,b') });
  expect(stdout).toContain('Question: a\ufffd[2J');
});

test('Ctrl-C saves the guesses so far', async () => {
  const cwd = folderWith();
  const child = spawn(process.execPath, [cliPath, 'flashcards', 'cards.txt'], { cwd });
  let stdout = '';
  child.stdout.on('data', (data) => {
    stdout += data;
  });
  child.stdin.write('10\n');
  await expect.poll(() => stdout).toContain('Alaska');
  child.kill('SIGINT');
  await once(child, 'close');
  expect(stdout).toContain('score of 100%');
  expect(resultsIn(cwd)).toHaveLength(1);
});

test('results never overwrite earlier ones', () => {
  const folder = tempFolder();
  expect(['a', 'b', 'c'].map((text) => writeResults(folder, 'results', text))).toEqual([
    'results.txt',
    'results-2.txt',
    'results-3.txt',
  ]);
  expect(readFileSync(join(folder, 'results.txt'), 'utf8')).toBe('a');
});
