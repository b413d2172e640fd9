import { type RawBuilder, sql } from 'kysely';

/** For a row of `users`. A game is small and much like another, so it counts as a round figure, with its analysis. */
export const gameBytes: RawBuilder<number> = sql`(select count(*) from game_seats where user_id = users.id) * 16000`;
