export type LetterKind = 'confirmation' | 'password-reset' | 'reminder';

/** How far a letter has got. A `delayed` one is being tried again. */
export type Delivery = 'queued' | 'delayed' | 'sent' | 'rejected';

export interface MailTables {
  mailboxes: {
    user_id: string;
    address: string;
    /** In lower case. A family may share one address among its accounts. */
    address_key: string;
    confirmed: 0 | 1;
    /** Whether the mail server turned down the last letter to the confirmed address. */
    rejected: 0 | 1;
    /** Takes the place of a confirmed address, but not until it is confirmed itself. */
    new_address: string | null;
    /** These three are of the link that confirms the new address, or else the address. */
    confirmation: Delivery;
    secret_hash: string | null;
    secret_expires_at: number;
    reminders: 0 | 1;
    reminded_at: number;
  };
  /** A letter is written only as it is sent, so that no secret waits in the database. */
  owed_mail: { user_id: string; kind: LetterKind; owed_at: number };
}
