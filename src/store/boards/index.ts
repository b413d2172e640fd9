import { type RawBuilder, sql } from 'kysely';

/** What the boards of the `users` row in the outer query count towards its storage. */
export const boardBytes: RawBuilder<number> = sql`
  (select coalesce(sum(300 + octet_length(sheet)), 0) from boards where owner_id = users.id)`;
