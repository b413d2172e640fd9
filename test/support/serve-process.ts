import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { ApiClient } from './api-client.ts';
import { cliPath } from './run-cli.ts';

interface ServeOptions {
  env?: NodeJS.ProcessEnv;
  /** No file may grow past this, which to the server is a full disk. */
  maxFileBytes?: number;
}

/** Runs `wordkeep serve` as a process of its own, on a free port unless told one, until the running test ends. */
export async function serveProcess(args: string[], { env, maxFileBytes }: ServeOptions = {}) {
  const limit = maxFileBytes ? `ulimit -S -f ${Math.ceil(maxFileBytes / 512)}; ` : '';
  const child = spawn('sh', ['-c', `${limit}exec "$@"`, 'sh', process.execPath, cliPath, 'serve', ...args], {
    env: { ...process.env, DATABASE_URL: '', WORDKEEP_PORT: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([status]) => status as number | null);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  await Promise.race([once(child.stdout, 'data'), exited]);
  expect(output.stdout, output.stderr).toMatch(/running at/);
  const url = /http\S+/.exec(output.stdout)?.[0] ?? '';
  return {
    url,
    output,
    pid: child.pid,
    stop,
    stranger: () => new ApiClient(url),
    guest: (name?: string) => new ApiClient(url).joinAsGuest(name),
  };
}
