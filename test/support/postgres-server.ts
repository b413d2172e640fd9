import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres } from '../../scripts/find-postgres.mjs';
import { freePort } from './free-port.ts';

/**
 * A real PostgreSQL server in a folder and on a port of its own. Unless `durable`, it does not wait for the disk,
 * which loses data only if the whole machine stops.
 */
export async function startPostgres({ durable = false } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed. Install it, or run `npx vitest run --project sqlite`.');
  const folder = mkdtempSync(join(tmpdir(), 'wordkeep-postgres-'));
  const asUser = { cwd: folder, ...unprivilegedUser() };
  if (asUser.uid !== undefined) chownSync(folder, asUser.uid, asUser.gid);
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  const setUp = '-D data -U wordkeep -A password --pwfile password -E UTF8 --locale C --no-sync'.split(' ');
  await promisify(execFile)(join(programs, 'initdb'), setUp, asUser);

  const port = await freePort();
  const settings = [
    'listen_addresses=127.0.0.1',
    `port=${port}`,
    'unix_socket_directories=',
    'max_connections=300',
    `fsync=${durable ? 'on' : 'off'}`,
  ];
  let child: ChildProcess | undefined;
  const stopNow = () => child?.kill('SIGQUIT');
  process.once('exit', stopNow);

  async function start() {
    const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
    child = spawn(join(programs, 'postgres'), args, { ...asUser, stdio: ['ignore', 'ignore', 'pipe'] });
    await untilReady(child);
  }

  /** As in a crash: connections break, and the next start recovers from the log. */
  async function stop() {
    if (child?.exitCode === null && stopNow()) await once(child, 'exit');
    child = undefined;
  }

  await start();
  return {
    url: `postgres://wordkeep:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      await stop();
      process.off('exit', stopNow);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

function untilReady(child: ChildProcess) {
  return new Promise<void>((resolve, reject) => {
    let log = '';
    child.stderr?.on('data', function read(text) {
      log += text;
      if (!log.includes('ready to accept connections')) return;
      child.stderr?.off('data', read).resume();
      resolve();
    });
    child.once('error', reject).once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}
