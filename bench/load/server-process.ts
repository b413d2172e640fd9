import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';

interface Usage {
  /** Of all its threads. */
  cpuMs: number;
  /** How long the thread that answers requests was at work, or waiting for the disk. */
  busyMs: number;
  memoryMb: number;
}

export interface ServerProcess {
  url: string;
  usage(): Promise<Usage>;
  signal(name: NodeJS.Signals): void;
  stop(): Promise<void>;
}

/** Runs Node with `args` until stopped. The first address that it prints is taken as its own. */
export async function startServerProcess(args: string[], logFile: string): Promise<ServerProcess> {
  const log = openSync(logFile, 'a');
  const child = spawn(process.execPath, ['--import', new URL('probe.mjs', import.meta.url).href, ...args], {
    stdio: ['ignore', 'pipe', log, 'ipc'],
    // No setting of the user's may point a server under test at real data or a real mail server.
    env: { PATH: process.env.PATH, HOME: process.env.HOME, NODE_ENV: 'production' },
  });
  closeSync(log);
  const exited = once(child, 'exit');
  const url = await Promise.race([addressOf(child), exited.then(() => undefined)]);
  if (!url) throw new Error(`The server did not start:\n${readFileSync(logFile, 'utf8')}`);
  return {
    url,
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    signal: (name) => void child.kill(name),
    async stop() {
      child.kill();
      await exited;
    },
  };
}

async function addressOf(child: ChildProcess): Promise<string | undefined> {
  const [printed] = await once(child.stdout!, 'data');
  return /http:\S+/.exec(String(printed))?.[0];
}
