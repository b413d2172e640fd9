export type EmailKind = 'confirmation' | 'password-reset' | 'reminder';

/** How far an email has got. A `delayed` one is being tried again. */
export type Delivery = 'queued' | 'delayed' | 'sent' | 'rejected';

export interface MailTables {
  mailboxes: {
    user_id: string;
    address: string;
    /** In lower case. A family may share one address among its accounts. */
    address_key: string;
    confirmed: 0 | 1;
    /** Whether the mail server turned down the last email to the confirmed address. */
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
  /** An email is written only as it is sent, so that no secret waits in the database. */
  owed_mail: { user_id: string; kind: EmailKind; owed_at: number };
}
