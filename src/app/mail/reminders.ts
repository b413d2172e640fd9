import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS } from '../../core/time.ts';
import { mailboxesToRemind, mailboxOf, updateMailbox } from '../../store/mail/mailboxes.ts';
import type { App } from '../app.ts';
import { waitingTurns } from './letters.ts';
import { canSendMail } from './mailer.ts';
import { oweLetter } from './outbox.ts';

/** Reminds those who asked for it: at most once a day, and only if a turn has come up since the last reminder. */
export async function oweReminders(app: App, signal?: AbortSignal): Promise<void> {
  if (!canSendMail(app)) return;
  for (const { user_id: userId, reminded_at: last } of await mailboxesToRemind(app.store.db, app.now() - DAY_MS)) {
    await nextTurn(undefined, { signal });
    if (!(await waitingTurns(app, userId)).some(({ lateAt }) => lateAt > last)) continue;
    await app.store.write(async (tx) => {
      await tx.lock(`mailbox:${userId}`);
      // Another server may have got here first.
      if ((await mailboxOf(tx.db, userId))?.reminded_at !== last) return;
      await updateMailbox(tx.db, userId, { reminded_at: app.now() });
      await oweLetter(app, tx, userId, 'reminder');
    });
  }
}
