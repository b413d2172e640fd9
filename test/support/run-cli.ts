import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../src/node/package-path.ts';

export const cliPath = packagePath('dist/cli/main.js');

interface RunOptions {
  input?: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** Runs the built command as a script would, with piped input and output. */
export async function runCli(args: string[], { input = '', cwd, env }: RunOptions = {}) {
  const child = spawn(process.execPath, [cliPath, ...args], { cwd, env: { ...process.env, DATABASE_URL: '', ...env } });
  // A command may exit before it has read all of its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: status as number | null, stdout, stderr };
}
