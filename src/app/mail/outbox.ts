import { DAY_MS } from '../../core/time.ts';
import { userById } from '../../store/accounts/users.ts';
import { insertOwedMail, mailboxOf, takeOwedMail, updateMailbox } from '../../store/mail/mailboxes.ts';
import type { LetterKind } from '../../store/mail/tables.ts';
import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import type { Job } from '../jobs/job.ts';
import { LETTERS } from './letters.ts';
import { canSendMail, isRejected, mailerOf } from './mailer.ts';

/** A letter that could not go out for this long is no longer wanted. */
const GIVE_UP_MS = DAY_MS;

interface Owed {
  readonly userId: string;
  readonly kind: LetterKind;
}

/** Somebody is watching their inbox for a link, so that mail does not queue behind reviews. */
export const sendLink: Job<Owed> = { name: 'mail-link', lane: 'urgent', run: send };
export const sendReminder: Job<Owed> = { name: 'mail-reminder', lane: 'background', run: send };

export async function oweLetter(app: App, tx: Transaction, userId: string, kind: LetterKind): Promise<void> {
  await insertOwedMail(tx.db, { user_id: userId, kind, owed_at: app.now() });
  await app.jobs.enqueue(tx, kind === 'reminder' ? sendReminder : sendLink, { userId, kind });
}

/**
 * A job may run twice, and a letter cannot be unsent. So the debt is struck off before sending, and written again
 * only if sending fails: a crash at the worst moment loses a letter, and never doubles one.
 */
async function send(app: App, { userId, kind }: Owed): Promise<void> {
  const owed = await app.store.write((tx) => takeOwedMail(tx.db, userId, kind));
  if (!owed || app.now() - owed.owed_at > GIVE_UP_MS) return;
  if (!canSendMail(app)) return app.log.warn({ kind }, 'mail dropped: this server has no SMTP address');
  try {
    await deliver(app, userId, kind);
  } catch (error) {
    if (isRejected(error)) return app.log.warn({ err: error, kind, user: userId }, 'mail rejected');
    await app.store.write(async (tx) => (await mailboxOf(tx.db, userId)) && insertOwedMail(tx.db, owed));
    throw error;
  }
}

async function deliver(app: App, userId: string, kind: LetterKind): Promise<void> {
  const mailer = mailerOf(app);
  const [user, mailbox] = await Promise.all([userById(app.store.db, userId), mailboxOf(app.store.db, userId)]);
  const letter = user && mailbox && (await LETTERS[kind](app, { name: user.name, mailbox }, mailer.origin));
  if (!letter) return;
  // The day until the next reminder counts from the sending of this one, however long that was delayed.
  if (kind === 'reminder') await app.store.write((tx) => updateMailbox(tx.db, userId, { reminded_at: app.now() }));
  await mailer.send(mailbox.address, letter);
  app.log.info({ kind, user: userId }, 'mail sent');
}
