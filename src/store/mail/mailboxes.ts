import type { Db } from '../store.ts';
import type { EmailKind, MailTables } from '../tables/mail.ts';

export type MailboxRow = MailTables['mailboxes'];
export type QueuedEmailRow = MailTables['owed_mail'];

export function mailboxOf(db: Db, userId: string): Promise<MailboxRow | undefined> {
  return db.selectFrom('mailboxes').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

const AT_FIRST = { confirmed: 0, rejected: 0, new_address: null, reminders: 0, reminded_at: 0 } as const;

export async function insertMailbox(db: Db, mailbox: Omit<MailboxRow, keyof typeof AT_FIRST>): Promise<void> {
  await db
    .insertInto('mailboxes')
    .values({ ...AT_FIRST, ...mailbox })
    .execute();
}

export async function updateMailbox(db: Db, userId: string, changes: Partial<MailboxRow>): Promise<void> {
  await db.updateTable('mailboxes').set(changes).where('user_id', '=', userId).execute();
}

export async function deleteMailbox(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('mailboxes').where('user_id', '=', userId).execute();
}

export function mailboxBySecret(db: Db, secretHash: string, now: number): Promise<MailboxRow | undefined> {
  const live = db.selectFrom('mailboxes').selectAll().where('secret_expires_at', '>', now);
  return live.where('secret_hash', '=', secretHash).executeTakeFirst();
}

export function unconfirmedAddress({ address, confirmed, new_address }: MailboxRow): string | null {
  return confirmed ? new_address : address;
}

/** The users with a confirmed address who have this name or this address. */
export async function reachableUsers(db: Db, nameKey: string, addressKey: string): Promise<string[]> {
  const rows = await db
    .selectFrom('mailboxes')
    .innerJoin('users', 'users.id', 'mailboxes.user_id')
    .select('users.id')
    .where('confirmed', '=', 1)
    .where((eb) => eb.or([eb('users.name_key', '=', nameKey), eb('address_key', '=', addressKey)]))
    .execute();
  return rows.map(({ id }) => id);
}

export function mailboxesToRemind(db: Db, notSince: number): Promise<MailboxRow[]> {
  const optedIn = db.selectFrom('mailboxes').selectAll().where('confirmed', '=', 1).where('reminders', '=', 1);
  return optedIn.where('reminded_at', '<=', notSince).execute();
}

export async function insertQueuedEmail(db: Db, queued: QueuedEmailRow): Promise<void> {
  await db
    .insertInto('owed_mail')
    .values(queued)
    .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet({ owed_at: queued.owed_at }))
    .execute();
}

/** Of several callers, only one gets the row. */
export function takeQueuedEmail(db: Db, userId: string, kind: EmailKind): Promise<QueuedEmailRow | undefined> {
  const queued = db.deleteFrom('owed_mail').where('user_id', '=', userId).where('kind', '=', kind);
  return queued.returningAll().executeTakeFirst();
}
