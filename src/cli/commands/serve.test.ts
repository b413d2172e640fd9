import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../../test/support/free-port.ts';
import { runCli } from '../../../test/support/run-cli.ts';
import { serveProcess } from '../../../test/support/serve-process.ts';
import { tempFolder } from '../../../test/support/temp-folder.ts';

test("prints its address and the owner's one-time link, and nothing else", async () => {
  const server = await serveProcess(['--data', tempFolder()]);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const [, secret] = server.output.stdout.trim().split(`${server.url}/link#`);
  expect((await server.stranger().post('/links/use', { secret })).user.isOwner).toBe(true);
  await expect(server.stranger().post('/links/use', { secret })).rejects.toMatchObject({ status: 404 });
  expect(await server.stop('SIGINT')).toBe(0);
  expect(server.output.stderr).toBe('');
});

test('takes its flags from the environment, and logs requests without their secrets', async () => {
  const folder = tempFolder();
  const lists = ['club', 'school'].map((name) => join(folder, `${name}.txt`));
  for (const list of lists) writeFileSync(list, `cat\n${list.includes('club') ? 'dog' : 'hen'}\n`);
  const env = {
    WORDKEEP_DATA: folder,
    WORDKEEP_HOST: '',
    WORDKEEP_PUBLIC_URL: 'https://words.example',
    WORDKEEP_LEXICON: lists.join(':'),
    WORDKEEP_HIDE_OWNER_LINK: 'false',
    WORDKEEP_LOG_LEVEL: 'silent',
  };
  const server = await serveProcess(['--log-level', 'info'], { env });
  expect(server.output.stdout).toMatch(/running at http:\/\/127\.0\.0\.1:.*\nhttps:\/\/words\.example\/link#/s);
  const ada = await server.guest();
  expect(JSON.stringify(await ada.get('/word-lists'))).toMatch(/club.*school|school.*club/);
  const { invitation } = await ada.post('/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
  await ada.get(`/invitations/${invitation}`);
  await (await fetch(`${server.url}/join/${invitation}?from=${invitation}`)).text();
  await server.stop();

  const { stdout, stderr } = server.output;
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const req = { method: 'GET', route: '/api/v1/invitations/:secret' };
  expect(lines).toContainEqual(expect.objectContaining({ req, res: { status: 200 }, user: ada.user.id }));
  for (const secret of [invitation, ada.headers.cookie.split('=')[1], stdout.trim().split('#')[1]]) {
    expect(stderr).not.toContain(secret);
  }
});

test('a stop lets a request that is under way finish, and closes live connections', async () => {
  const server = await serveProcess(['--data', tempFolder()], { env: { WORDKEEP_HIDE_OWNER_LINK: '1' } });
  expect(server.output.stdout).not.toContain('/link#');
  const { socket } = await (await server.guest()).listen();
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const underWay = request(`${server.url}/api/v1/guests`, { method: 'POST', headers });
  await once(underWay, 'continue');
  const exited = server.stop();
  await once(socket, 'close');
  const [reply] = await once(underWay.end('{}'), 'response');
  expect(reply.resume().statusCode).toBe(200);
  expect(await exited).toBe(0);
});

test('a SQLite folder takes one server at a time, and another once that one is killed', async () => {
  const data = ['--data', tempFolder()];
  const first = await serveProcess(data);
  const [otherPort, samePort] = ['0', new URL(first.url).port].map((port) =>
    runCli(['serve', ...data, '--port', port]),
  );
  expect(await otherPort).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^Another server/) });
  expect(await samePort).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Port \d+ is in use/) });
  await first.stop('SIGKILL');
  expect((await fetch(`${(await serveProcess(data)).url}/healthz`)).status).toBe(200);
});

test.each([
  [['--data', import.meta.filename], {}, 1, /Cannot write to the data folder/],
  [['--public-url', 'words.example/play'], {}, 2, /no path/],
  [['--host', ''], {}, 2, /Give an address/],
  [[], { WORDKEEP_TRUST_PROXY: 'maybe' }, 2, /WORDKEEP_TRUST_PROXY must be true or false/],
  [['--data', join(import.meta.filename, 'data')], {}, 1, /Cannot write to the data folder/],
  [['--lexicon', 'missing.txt'], {}, 1, /no file named missing.txt/],
  [['--smtp-url', 'http://ada:hunter2@127.0.0.1'], {}, 1, /An SMTP address looks like/],
  [['--database-url', 'mysql://ada:hunter2@127.0.0.1/words'], {}, 1, /A database URL looks like/],
  [['--database-url', 'postgres://ada:hunter2@127.0.0.1:PORT/words'], {}, 1, /Cannot connect to PostgreSQL/],
])('refuses %j %j with a sentence', async (flags, env, status, message) => {
  const unused = String(await freePort());
  const args = flags.map((flag) => flag.replace('PORT', unused));
  const result = await runCli(['serve', '--port', '0', '--data', tempFolder(), ...args], { env });
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/hunter2|\n {4}at /);
});
