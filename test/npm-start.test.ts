import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/node/package-path.ts';
import { tempFolder } from './support/temp-folder.ts';

test('`npm start` serves, and stopping npm stops the server', async () => {
  const npm = spawn('npm', ['start', '--silent', '--', '--port', '0', '--data', tempFolder()], {
    cwd: packagePath('.'),
    env: { ...process.env, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const killGroup = () => void process.kill(-npm.pid, 'SIGKILL');
  onTestFinished(() => (npm.stdout.closed ? undefined : killGroup()));
  const [url] = /http\S+/.exec(await once(npm.stdout, 'data'));
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  npm.kill();
  await once(npm, 'close');
  await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
});
