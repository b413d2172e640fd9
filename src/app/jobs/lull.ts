import { setTimeout as sleep } from 'node:timers/promises';

const GLANCE_MS = 20;
const MAX_WAIT_MS = 3000;
/** The share of its time that a thread is at work when requests are queuing for it. */
const BUSY = 0.9;

/** Waits until requests leave this thread time to spare, but not for so long that the waiting work is never done. */
export async function lull(isStopped: () => boolean): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS;
  while (!isStopped() && performance.now() < deadline) {
    const before = performance.eventLoopUtilization();
    await sleep(GLANCE_MS);
    if (performance.eventLoopUtilization(before).utilization < BUSY) return;
  }
}
