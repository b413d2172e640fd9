import type { Input, Reply } from '../../contract/contract.ts';
import type { MailStatus } from '../../contract/mail.ts';
import type { RateLimit } from '../../contract/operation.ts';
import { refusalError } from '../../core/refusal.ts';
import { DAY_MS, HOUR_MS } from '../../core/time.ts';
import {
  deleteMailbox,
  insertMailbox,
  type MailboxRow,
  mailboxBySecret,
  mailboxOf,
  reachableUsers,
  unconfirmedAddress,
  updateMailbox,
} from '../../store/mail/mailboxes.ts';
import type { Transaction } from '../../store/store.ts';
import { confirmPassword, hashSecret, nameKey, revokeResetLinks, type User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import type { Call } from '../call.ts';
import { spend } from '../rate-limit.ts';
import { canSendEmail, mailerOf } from './mailer.ts';
import { queueEmail } from './outbox.ts';

const BY_DEVICE: RateLimit = { name: 'email-requests', max: 100, windowMs: HOUR_MS };
const BY_ACCOUNT: RateLimit = { name: 'confirmations', max: 5, windowMs: DAY_MS };
const BY_MAILBOX: RateLimit = { name: 'confirmations-by-recipient', max: 10, windowMs: DAY_MS };
/** Counted by what was typed, so that the refusal does not show whether there is such an account. */
const RESETS: RateLimit = { name: 'password-resets', max: 3, windowMs: HOUR_MS };

const MAX_ADDRESS_LENGTH = 254;
/** One plain address: no name, list, comment or line break. */
const ADDRESS = /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;

const NO_NEW_ADDRESS = { new_address: null, secret_hash: null };

export async function showEmailStatus(app: App, user: User | undefined): Promise<MailStatus> {
  return { enabled: canSendEmail(app), mailbox: user ? await describeMailbox(app, user.id) : null };
}

export async function describeMailbox(app: App, userId: string): Promise<MailStatus['mailbox']> {
  const row = await mailboxOf(app.store.db, userId);
  if (!row) return null;
  const pending = unconfirmedAddress(row);
  const link = row.confirmation !== 'rejected' && row.secret_expires_at <= app.now() ? 'expired' : row.confirmation;
  return {
    address: row.address,
    confirmed: row.confirmed === 1,
    reminders: row.reminders === 1,
    ...(row.rejected === 1 && { rejected: true }),
    ...(pending !== null && { pending: { address: pending, link } }),
  };
}

/**
 * Sends a link that confirms the address. Until it is opened, an address that was confirmed earlier stays in use.
 * This takes the password, since whoever reads that mail can reset it.
 */
export async function setEmailAddress(
  app: App,
  user: User,
  given: Input<'setEmailAddress'>,
  call: Call,
): Promise<MailStatus> {
  mailerOf(app);
  if (user.isGuest) throw refusalError('guest-forbidden');
  const address = given.address.trim();
  if (address.length > MAX_ADDRESS_LENGTH || !ADDRESS.test(address)) throw refusalError('bad-address');
  await confirmPassword(app, user.id, given.password, call.address);
  const key = address.toLowerCase();
  await spend(app, BY_DEVICE, call.address);
  await spend(app, BY_ACCOUNT, user.id);
  await spend(app, BY_MAILBOX, hashSecret(key));
  await app.store.write(async (tx) => {
    await tx.lock(`mailbox:${user.id}`);
    const earlier = await mailboxOf(tx.db, user.id);
    if (earlier?.confirmed && earlier.address === address) return updateMailbox(tx.db, user.id, NO_NEW_ADDRESS);
    const link = { confirmation: 'queued', secret_hash: null, secret_expires_at: app.now() + DAY_MS } as const;
    const first = { address, address_key: key, ...link };
    if (earlier) await updateMailbox(tx.db, user.id, earlier.confirmed ? { new_address: address, ...link } : first);
    else await insertMailbox(tx.db, { user_id: user.id, ...first });
    await queueEmail(app, tx, user.id, 'confirmation');
  });
  return showEmailStatus(app, user);
}

/** Opening the link a second time does no harm. */
export function confirmEmailAddress(
  app: App,
  _caller: User | undefined,
  { secret }: Input<'confirmEmailAddress'>,
): Promise<Reply<'confirmEmailAddress'>> {
  return app.store.write(async (tx) => {
    // While this waits for the mailbox, the link may be replaced.
    await tx.lock(`mailbox:${(await mailboxToConfirm(app, tx, secret)).user_id}`);
    const mailbox = await mailboxToConfirm(app, tx, secret);
    const address = unconfirmedAddress(mailbox);
    if (address === null) return { address: mailbox.address };
    const changes = { address, address_key: address.toLowerCase(), new_address: null };
    await updateMailbox(tx.db, mailbox.user_id, { ...changes, confirmed: 1, rejected: 0 });
    await revokeResetLinks(app, tx, mailbox.user_id);
    return { address };
  });
}

async function mailboxToConfirm(app: App, tx: Transaction, secret: string): Promise<MailboxRow> {
  const mailbox = await mailboxBySecret(tx.db, hashSecret(secret), app.now());
  if (mailbox) return mailbox;
  throw refusalError('link-not-found/email');
}

export async function cancelEmailChange(app: App, user: User): Promise<MailStatus> {
  await app.store.write(async (tx) => {
    await tx.lock(`mailbox:${user.id}`);
    if ((await mailboxOf(tx.db, user.id))?.new_address) await updateMailbox(tx.db, user.id, NO_NEW_ADDRESS);
  });
  return showEmailStatus(app, user);
}

export async function removeEmailAddress(app: App, user: User): Promise<MailStatus> {
  await app.store.write(async (tx) => {
    await tx.lock(`mailbox:${user.id}`);
    await deleteMailbox(tx.db, user.id);
    await revokeResetLinks(app, tx, user.id);
  });
  return showEmailStatus(app, user);
}

export async function setReminders(app: App, user: User, { wanted }: Input<'setReminders'>): Promise<MailStatus> {
  await app.store.write(async ({ db }) => {
    if (!(await mailboxOf(db, user.id))) throw refusalError('address-not-found');
    await updateMailbox(db, user.id, { reminders: wanted ? 1 : 0 });
  });
  return showEmailStatus(app, user);
}

/** Mails a reset link to each account with this name or confirmed address, and does not tell whether there is one. */
export async function requestPasswordReset(
  app: App,
  _caller: User | undefined,
  { account }: Input<'requestPasswordReset'>,
  call: Call,
): Promise<void> {
  mailerOf(app);
  const key = nameKey(account);
  await spend(app, BY_DEVICE, call.address);
  await spend(app, RESETS, hashSecret(key));
  await app.store.write(async (tx) => {
    for (const userId of await reachableUsers(tx.db, key, account.trim().toLowerCase())) {
      await queueEmail(app, tx, userId, 'password-reset');
    }
  });
}
