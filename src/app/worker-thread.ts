import { plainRefusal, WordkeepError } from '../core/refusal.ts';
import { useThreadGuard } from '../node/thread-guard.ts';
import type { TaskCall, TaskOutcome } from './workers.ts';

/** The entry of every worker thread. A thrown refusal would lose its code between threads, so it goes as data. */
export default async function runTask({ module, name, input, guard }: TaskCall): Promise<TaskOutcome> {
  useThreadGuard(guard);
  try {
    const exports = await import(`../${module}.js`);
    return { value: await exports[name](input) };
  } catch (error) {
    if (error instanceof WordkeepError) return { refusal: plainRefusal(error) };
    throw error;
  }
}
