import { DAY_MS } from '../../core/time.ts';
import { userById } from '../../store/accounts/users.ts';
import { insertOwedMail, mailboxOf, takeOwedMail, updateMailbox } from '../../store/mail/mailboxes.ts';
import type { Transaction } from '../../store/store.ts';
import type { Delivery, LetterKind } from '../../store/tables/mail.ts';
import type { App, Job } from '../app.ts';
import { addressFor, type Envelope, LETTERS, whileAddressed } from './letters.ts';
import { canSendMail, mailerOf } from './mailer.ts';

/** A letter that could not go out for this long is no longer wanted. */
const GIVE_UP_MS = DAY_MS;

interface Owed {
  readonly userId: string;
  readonly kind: LetterKind;
}

// Somebody is watching their inbox for a link, and a reminder that waits on a slow mail server must hold up no review.
export const sendLink: Job<Owed> = { name: 'mail-link', lane: 'urgent', run: send };
export const sendReminder: Job<Owed> = { name: 'mail-reminder', lane: 'urgent', run: send };

export async function oweLetter(app: App, tx: Transaction, userId: string, kind: LetterKind): Promise<void> {
  await insertOwedMail(tx.db, { user_id: userId, kind, owed_at: app.now() });
  // Reminders go one at a time. A link has a line of its own, where it holds up neither other links nor its owner's bots.
  if (kind === 'reminder') await app.jobs.enqueue(tx, sendReminder, { userId, kind });
  else await app.jobs.enqueue(tx, sendLink, { userId, kind }, { owner: `mail to ${userId}` });
}

/**
 * A job may run twice, and a letter cannot be unsent. So the debt is struck off before sending, and written again
 * only if the letter surely did not go: a crash at the worst moment loses a letter, and never doubles one.
 */
async function send(app: App, { userId, kind }: Owed): Promise<void> {
  const [user, owed, mailbox] = await app.store.write(async (tx) => {
    await tx.lock(`mailbox:${userId}`);
    return [await userById(tx.db, userId), await takeOwedMail(tx.db, userId, kind), await mailboxOf(tx.db, userId)];
  });
  const address = mailbox && addressFor(mailbox, kind);
  if (!user || !owed || !address || app.now() - owed.owed_at > GIVE_UP_MS) return;
  if (!canSendMail(app)) return app.log.warn({ kind }, 'mail dropped: this server has no SMTP address');
  const envelope = { userId, kind, address };
  const delivery = await deliver(app, envelope, user.name).catch(async (error) => {
    await whileAddressed(app, envelope, async (tx) => {
      await insertOwedMail(tx.db, owed);
      await record(tx, envelope, 'delayed');
    });
    throw error;
  });
  if (delivery) await whileAddressed(app, envelope, (tx) => record(tx, envelope, delivery));
}

async function deliver(app: App, envelope: Envelope, name: string): Promise<Delivery | undefined> {
  const { userId, kind, address } = envelope;
  const mailer = mailerOf(app);
  const letter = await LETTERS[kind](app, envelope, name, mailer.origin);
  if (!letter) return undefined;
  // The day until the next reminder counts from the sending of this one, however long that was delayed.
  if (kind === 'reminder') await app.store.write((tx) => updateMailbox(tx.db, userId, { reminded_at: app.now() }));
  const { outcome, error } = await mailer.send(address, letter);
  app.log[error ? 'warn' : 'info']({ err: error, kind, user: userId }, `mail ${outcome}`);
  return outcome === 'rejected' ? 'rejected' : 'sent';
}

/** For the account page. */
function record(tx: Transaction, { userId, kind }: Envelope, delivery: Delivery): Promise<void> {
  const rejected = delivery === 'rejected' ? 1 : 0;
  return updateMailbox(tx.db, userId, kind === 'confirmation' ? { confirmation: delivery } : { rejected });
}
