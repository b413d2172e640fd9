import { type RawBuilder, sql } from 'kysely';

/** For a row of `users`. */
export const uploadBytes: RawBuilder<number> = sql`
  (select coalesce(sum(300 + octet_length(content) + coalesce(octet_length(turns), 0)), 0)
    from game_reviews left join deeper_looks on review_id = game_reviews.id where uploader_id = users.id)`;
