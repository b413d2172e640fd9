export type LetterKind = 'confirmation' | 'password-reset' | 'reminder';

export interface MailTables {
  mailboxes: {
    user_id: string;
    address: string;
    /** In lower case. A family may share one address among its accounts. */
    address_key: string;
    confirmed: 0 | 1;
    /** Of the link that confirms the address. */
    secret_hash: string | null;
    secret_expires_at: number;
    reminders: 0 | 1;
    reminded_at: number;
  };
  /** A letter is written only as it is sent, so that no secret waits in the database. */
  owed_mail: { user_id: string; kind: LetterKind; owed_at: number };
}
