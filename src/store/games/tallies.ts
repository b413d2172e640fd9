import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from '../store.ts';
import type { UserKind } from '../tables/accounts.ts';
import type { GameTables } from '../tables/games.ts';
import type { Tables } from '../tables/index.ts';

type TallyRow = GameTables['game_tallies'];

export type Tally = Omit<TallyRow, 'user_id'>;

export interface RankedUser extends Tally {
  id: string;
  name: string;
}

async function addToTally(db: Db, { user_id, wins, losses, draws }: TallyRow): Promise<void> {
  await db
    .insertInto('game_tallies')
    .values({ user_id, wins, losses, draws })
    .onConflict((conflict) =>
      conflict.column('user_id').doUpdateSet((eb) => ({
        wins: eb('game_tallies.wins', '+', wins),
        losses: eb('game_tallies.losses', '+', losses),
        draws: eb('game_tallies.draws', '+', draws),
      })),
    )
    .execute();
}

export async function addToTallies(db: Db, gains: readonly TallyRow[]): Promise<void> {
  // Two games that end together then take their players' rows in the same order, and cannot deadlock.
  for (const gain of gains.toSorted((a, b) => (a.user_id < b.user_id ? -1 : 1))) await addToTally(db, gain);
}

export function tallyOf(db: Db, userId: string): Promise<Tally | undefined> {
  return db
    .selectFrom('game_tallies')
    .select(['wins', 'losses', 'draws'])
    .where('user_id', '=', userId)
    .executeTakeFirst();
}

/** The unbeaten by wins, then the rest by wins ÷ losses, then those with no finished game. Equals go by name. */
function ranked(db: Db, kinds: readonly UserKind[]): SelectQueryBuilder<Tables, 'users', RankedUser> {
  return db
    .selectFrom('users')
    .leftJoin('game_tallies', 'game_tallies.user_id', 'users.id')
    .select(['id', 'name'])
    .select(({ fn, lit }) => [
      fn.coalesce('wins', lit(0)).as('wins'),
      fn.coalesce('losses', lit(0)).as('losses'),
      fn.coalesce('draws', lit(0)).as('draws'),
    ])
    .where('kind', 'in', kinds)
    .orderBy(sql`case when game_tallies.losses = 0 then game_tallies.wins else 0 end desc`)
    .orderBy(
      sql`case when game_tallies.losses > 0 then cast(game_tallies.wins as double precision) / game_tallies.losses
               when game_tallies.user_id is null then -1 else 0 end desc`,
    )
    .orderBy(sql`coalesce(name_key, lower(name))`)
    .orderBy('id');
}

export async function deleteTally(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('game_tallies').where('user_id', '=', userId).execute();
}

export function topPlayers(db: Db, limit: number): Promise<RankedUser[]> {
  return ranked(db, ['guest', 'account']).where(sql`game_tallies.user_id`, 'is not', null).limit(limit).execute();
}

export function rankedClassicUsers(db: Db): Promise<RankedUser[]> {
  return ranked(db, ['classic']).execute();
}

export async function classicUserNames(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('users').select('name').where('kind', '=', 'classic').orderBy('name_key').execute();
  return rows.map((row) => row.name);
}
