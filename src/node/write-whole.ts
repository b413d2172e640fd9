import { readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { HOUR_MS } from '../core/time.ts';
import { newId } from './secure-random.ts';

/** It holds its writer's process id, but for a backup of the first release. */
const PARTIAL_NAME = /\.wordkeep(?:-(\d+))?\.[\da-f]{8}\.partial$/;

/** Has `write` fill a new file, which then takes the place of `path`. A failure or Ctrl+C leaves nothing behind. */
export async function writeWhole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  removeAbandoned(dirname(path));
  const partial = `${path}.wordkeep-${process.pid}.${newId().slice(0, 8)}.partial`;
  const remove = (): void => quietly(() => rmSync(partial));
  const stopWatching = onExit(remove);
  try {
    await write(partial);
    renameSync(partial, path);
  } finally {
    stopWatching();
    remove();
  }
}

/** Removes what `writeWhole` left in a folder when its process was killed outright, or the power failed. */
export function removeAbandoned(folder: string): void {
  quietly(() => {
    for (const name of readdirSync(folder)) quietly(() => isAbandoned(folder, name) && rmSync(join(folder, name)));
  });
}

function isAbandoned(folder: string, name: string): boolean {
  const [isPartial, writer] = PARTIAL_NAME.exec(name) ?? [];
  if (!isPartial) return false;
  // Age counts too, since the id may have passed to another process.
  return !writer || !isRunning(Number(writer)) || Date.now() - statSync(join(folder, name)).mtimeMs > HOUR_MS;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Tidying must not fail the write, or hide why it failed. */
function quietly(tidy: () => void): void {
  try {
    tidy();
  } catch {}
}
