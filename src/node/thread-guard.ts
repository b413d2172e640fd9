import { setTimeout as sleep } from 'node:timers/promises';

/** Shared by a task's thread and the thread that may end it. */
export type ThreadGuard = Int32Array;

const [FREE, KEPT, ENDING] = [0, 1, 2];
const RETRY_MS = 20;

let current: ThreadGuard | undefined;

export function newThreadGuard(): ThreadGuard {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** For a worker thread, as a task begins. */
export function useThreadGuard(guard: ThreadGuard | undefined): void {
  current = guard;
}

/**
 * Keeps this thread from being ended until the returned function is called. Ending it inside a call to the SQLite
 * addon aborts the whole process, and ending it anywhere skips `finally`. On the main thread this does nothing.
 */
export function keepThread(): () => void {
  const guard = current;
  if (!guard) return () => {};
  if (Atomics.compareExchange(guard, 0, FREE, KEPT) !== FREE) throw new Error('The thread is being ended, or is kept.');
  return () => void Atomics.store(guard, 0, FREE);
}

/** For a call to `node:zlib`. Ending a thread while that is being set up also aborts the whole process. */
export function withThreadKept<Value>(work: () => Value): Value {
  if (current && Atomics.load(current, 0) === KEPT) return work();
  const release = keepThread();
  try {
    return work();
  } finally {
    release();
  }
}

/** Waits until the task does not keep its thread, and sees to it that it never will again. */
export async function whenThreadMayEnd(guard: ThreadGuard): Promise<void> {
  while (Atomics.compareExchange(guard, 0, FREE, ENDING) === KEPT) await sleep(RETRY_MS);
}

/** For a task that is over, since a thread that ran out of memory never lets go. */
export function dropThreadGuard(guard: ThreadGuard): void {
  Atomics.store(guard, 0, ENDING);
}
