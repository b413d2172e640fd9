import { type RawBuilder, sql } from 'kysely';

/** For a row of `users`. */
export const uploadBytes: RawBuilder<number> = sql`
  (select coalesce(sum(300 + octet_length(content)), 0) from game_reviews where uploader_id = users.id)`;
