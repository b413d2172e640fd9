import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '../../core/time.ts';
import type { App } from '../app.ts';
import { oweReminders } from '../mail/index.ts';
import { backUpDaily } from './backups.ts';
import { cleanUp } from './clean-up.ts';

/**
 * Does a server's chores now and every hour, until `signal` is aborted. Several servers may do them at once, and
 * one that fails is simply done the next time.
 */
export async function keepUp(app: App, keepBackups: number, signal: AbortSignal): Promise<void> {
  const chores = {
    'daily backup': () => backUpDaily(app, keepBackups, signal),
    'clean-up': () => cleanUp(app, signal),
    reminders: () => oweReminders(app, signal),
  };
  while (!signal.aborted) {
    for (const [name, chore] of Object.entries(chores)) {
      await chore().catch((error) => signal.aborted || app.log.error({ err: error }, `${name} failed`));
    }
    await sleep(HOUR_MS, undefined, { signal }).catch(() => {});
  }
}
