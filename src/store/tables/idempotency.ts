export interface IdempotencyTables {
  idempotency_keys: {
    /** A hash of the key and the caller's secret. */
    id: string;
    user_id: string;
    /** A hash of what was asked. */
    fingerprint: string;
    /** Encrypted. Null until the request has been answered. */
    reply: string | null;
    /** When the server that took the request was last known to be at work on it. */
    touched_at: number;
  };
}
