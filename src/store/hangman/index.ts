import { type RawBuilder, sql } from 'kysely';

/** For a row of `users`. Each game counts as a round figure. */
export const hangmanBytes: RawBuilder<number> = sql`(select count(*) from hangman_games where user_id = users.id) * 400`;
