import { WordkeepError } from '../../core/refusal.ts';
import { DAY_MS, HOUR_MS } from '../../core/time.ts';
import {
  confirmMailbox,
  deleteMailbox,
  insertMailbox,
  mailboxOf,
  reachableUsers,
  updateMailbox,
} from '../../store/mail/mailboxes.ts';
import { hashSecret } from '../accounts/credentials.ts';
import type { Device } from '../accounts/guests.ts';
import { nameKey } from '../accounts/names.ts';
import { confirmPassword } from '../accounts/passwords.ts';
import type { User } from '../accounts/user.ts';
import type { App } from '../app.ts';
import { type RateLimit, spend } from '../rate-limit.ts';
import { mailerOf } from './mailer.ts';
import { oweLetter } from './outbox.ts';

const BY_DEVICE: RateLimit = { what: 'requests for mail from here', max: 100, windowMs: HOUR_MS };
const BY_ACCOUNT: RateLimit = { what: 'confirmation mails', max: 5, windowMs: DAY_MS };
const BY_MAILBOX: RateLimit = { what: 'confirmation mails to that address', max: 10, windowMs: DAY_MS };
/** Counted by what was typed, so that the refusal does not show whether there is such an account. */
const RESETS: RateLimit = { what: 'password resets', max: 3, windowMs: HOUR_MS };

const MAX_ADDRESS_LENGTH = 254;
/** One plain address: no name, list, comment or line break. */
const ADDRESS = /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;

export interface Mailbox {
  readonly address: string;
  readonly confirmed: boolean;
  readonly reminders: boolean;
}

export async function describeMailbox(app: App, userId: string): Promise<Mailbox | null> {
  const row = await mailboxOf(app.store.db, userId);
  return row ? { address: row.address, confirmed: row.confirmed === 1, reminders: row.reminders === 1 } : null;
}

/** Sends a link that confirms the address. It takes the password, since whoever reads that mail can reset it. */
export async function setAddress(
  app: App,
  user: User,
  device: Device,
  given: { address: string; password: string },
): Promise<void> {
  mailerOf(app);
  if (user.isGuest) throw new WordkeepError('guest-forbidden', 'Take a name and a password first.');
  const address = given.address.trim();
  if (address.length > MAX_ADDRESS_LENGTH || !ADDRESS.test(address)) {
    throw new WordkeepError('bad-address', 'Give one email address, such as ada@example.org.');
  }
  await confirmPassword(app, user.id, given.password, device.address);
  const key = address.toLowerCase();
  await spend(app, BY_DEVICE, device.address);
  await spend(app, BY_ACCOUNT, user.id);
  await spend(app, BY_MAILBOX, hashSecret(key));
  await app.store.write(async (tx) => {
    await tx.lock(`mailbox:${user.id}`);
    const earlier = await mailboxOf(tx.db, user.id);
    if (earlier?.confirmed && earlier.address === address) return;
    await deleteMailbox(tx.db, user.id);
    await insertMailbox(tx.db, {
      user_id: user.id,
      address,
      address_key: key,
      confirmed: 0,
      secret_hash: null,
      secret_expires_at: 0,
      reminders: earlier?.reminders ?? 0,
      reminded_at: earlier?.reminded_at ?? 0,
    });
    await oweLetter(app, tx, user.id, 'confirmation');
  });
}

/** Returns the address. Opening the link a second time does no harm. */
export async function confirmAddress(app: App, secret: string): Promise<string> {
  const mailbox = await app.store.write((tx) => confirmMailbox(tx.db, hashSecret(secret), app.now()));
  if (mailbox) return mailbox.address;
  throw new WordkeepError('link-not-found', 'This link has expired or was replaced. Your account page sends another.');
}

export function removeAddress(app: App, user: User): Promise<void> {
  return app.store.write(async (tx) => {
    await tx.lock(`mailbox:${user.id}`);
    await deleteMailbox(tx.db, user.id);
  });
}

export function setReminders(app: App, user: User, wanted: boolean): Promise<void> {
  return app.store.write(async ({ db }) => {
    if (!(await mailboxOf(db, user.id))) throw new WordkeepError('address-not-found', 'Add an email address first.');
    await updateMailbox(db, user.id, { reminders: wanted ? 1 : 0 });
  });
}

/** Mails a reset link to each account with this name or confirmed address, and does not tell whether there is one. */
export async function requestPasswordReset(app: App, device: Device, nameOrAddress: string): Promise<void> {
  mailerOf(app);
  const key = nameKey(nameOrAddress);
  await spend(app, BY_DEVICE, device.address);
  await spend(app, RESETS, hashSecret(key));
  await app.store.write(async (tx) => {
    for (const userId of await reachableUsers(tx.db, key, nameOrAddress.trim().toLowerCase())) {
      await oweLetter(app, tx, userId, 'password-reset');
    }
  });
}
