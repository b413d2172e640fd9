import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testServer } from '../../../test/support/fixtures.ts';
import { runCli } from '../../../test/support/run-cli.ts';
import { deckOf, numberedNotes } from '../../../test/support/study.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

async function serverAndCommand() {
  const dataFolder = tempFolder();
  const user = (...args) => runCli(['user', ...args, '--data', dataFolder]);
  return { server: await testServer({ dataFolder }), user };
}

test('the owner resets a forgotten password while the server runs', async () => {
  const { server, user } = await serverAndCommand();
  const ada = server.stranger();
  await ada.post('/accounts', { name: 'Ada', password: 'forgotten' });
  expect((await user('list')).stdout).toMatch(/^Ada\tlast seen \d{4}-\d\d-\d\d\n$/);

  const password = (await user('reset-password', 'ADA')).stdout.trim();
  expect((await ada.get('/me')).user).toBeNull();
  expect((await ada.post('/sessions', { name: 'Ada', password })).user.name).toBe('Ada');
  expect(await user('reset-password', 'Bob')).toMatchObject({ status: 1, stderr: expect.stringMatching(/no account/) });
});

test('the owner closes sign-ups and opens them again', async () => {
  const { server, user } = await serverAndCommand();
  expect((await user('sign-ups', 'closed')).stdout).toBe('Sign-ups are closed.\n');
  await expect(server.guest()).rejects.toMatchObject({ status: 403 });
  await user('sign-ups', 'open');
  expect((await server.guest('Cy')).user.name).toBe('Cy');
  expect((await user('sign-ups', 'ajar')).status).toBe(2);
});

test('the command line acts as the owner', async () => {
  const { server, user } = await serverAndCommand();
  const program = server.stranger();
  program.headers.authorization = `Bearer ${(await user('token')).stdout.trim()}`;
  expect((await program.get('/me')).user.isOwner).toBe(true);
  const secret = new URL((await user('link')).stdout).hash.slice(1);
  expect((await server.stranger().post('/links/use', { secret })).user.isOwner).toBe(true);
});

test('a link needs a whole address, and a token a short label', async () => {
  const { user } = await serverAndCommand();
  const { stdout } = await user('link', '--public-url', 'https://words.example/');
  expect(stdout).toMatch(/^https:\/\/words\.example\/link#/);
  expect((await user('link', '--public-url', 'words.example')).status).toBe(2);
  expect(await user('token', 'x'.repeat(61))).toMatchObject({ status: 2, stderr: expect.stringContaining('1 to 60') });
});

test('a mistyped folder is refused, so that sign-ups do not merely seem closed', async () => {
  const folder = join(tempFolder(), 'mistyped');
  const result = await runCli(['user', 'sign-ups', 'closed', '--data', folder]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('no Wordkeep data') });
  expect(existsSync(folder)).toBe(false);
});

test('lists what players store, and removes one only when told to', async () => {
  const { server, user } = await serverAndCommand();
  const guest = await server.guest('Hoarder');
  await deckOf(server.app, guest.user, numberedNotes(100));
  expect((await user('storage')).stdout).toMatch(new RegExp(`^6\\d kB\tHoarder\tguest\t${guest.user.id}\n`));
  expect(await user('remove', guest.user.id)).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect(await guest.get('/decks')).toHaveLength(1);
  expect((await user('remove', guest.user.id, '--yes')).stdout).toMatch(/^Removed Hoarder/);
  await expect(guest.get('/decks')).rejects.toMatchObject({ status: 401 });
  expect(await user('remove', 'Nobody', '--yes')).toMatchObject({ status: 1 });
});
