import { getHeapStatistics } from 'node:v8';

const LARGE_HEAP_BYTES = 64 * 2 ** 20;

/**
 * Gives a large heap's garbage back to the system. V8 collects only when a thread goes on allocating, so a worker
 * that has read a large file would keep all that it used while the import is stored.
 */
export async function releaseMemory(): Promise<void> {
  if (getHeapStatistics().total_heap_size < LARGE_HEAP_BYTES || !process.features.inspector) return;
  // This session is a call within the thread, and opens no port.
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage').finally(() => session.disconnect());
}
