import { prepared } from '../prepared.ts';
import type { Db } from '../store.ts';
import type { AccountTables, CredentialKind } from '../tables/accounts.ts';
import type { UserRow } from './users.ts';

export type CredentialRow = AccountTables['credentials'];

export interface Holder extends Pick<UserRow, 'id' | 'kind' | 'name' | 'is_owner'> {
  credential_id: string;
  credential_kind: CredentialKind;
  /** Of the credential. */
  created_at: number;
  last_used_at: number;
}

const holders = prepared((db, { secretHash, now }: { secretHash: string; now: number }) =>
  db
    .selectFrom('credentials')
    .innerJoin('users', 'users.id', 'credentials.user_id')
    .select(['users.id', 'users.kind', 'users.name', 'users.is_owner', 'credentials.last_used_at'])
    .select(['credentials.id as credential_id', 'credentials.kind as credential_kind', 'credentials.created_at'])
    .where('credentials.secret_hash', '=', secretHash)
    .where('credentials.expires_at', '>', now),
);

export async function holderOf(db: Db, secretHash: string, now: number): Promise<Holder | undefined> {
  return (await holders(db, { secretHash, now }))[0];
}

export async function insertCredential(db: Db, credential: CredentialRow): Promise<void> {
  await db.insertInto('credentials').values(credential).execute();
}

export async function updateCredential(db: Db, id: string, changes: Partial<CredentialRow>): Promise<void> {
  await db.updateTable('credentials').set(changes).where('id', '=', id).execute();
}

export function credentialsOf(db: Db, userId: string, now: number): Promise<CredentialRow[]> {
  const live = db.selectFrom('credentials').selectAll().where('user_id', '=', userId).where('expires_at', '>', now);
  return live.orderBy('created_at', 'desc').orderBy('id').execute();
}

export async function deleteCredentials(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('credentials').where('id', 'in', ids).execute();
}
