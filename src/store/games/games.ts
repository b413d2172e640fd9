import type { SelectQueryBuilder } from 'kysely';
import { prepared } from '../prepared.ts';
import type { Db } from '../store.ts';
import type { GameTables } from '../tables/games.ts';
import type { Tables } from '../tables/index.ts';
import type { SeatRow } from './seats.ts';

export type GameRow = GameTables['games'];
type EventRow = GameTables['game_events'];

/** A game joined with one of its seats. A game with no seat yet has one row, whose `kind` is null. */
export interface SeatedGameRow extends GameRow, Pick<SeatRow, 'user_id' | 'local_name' | 'level' | 'outcome'> {
  kind: SeatRow['kind'] | null;
  user_name: string | null;
}

/** One statement, so that a game and its seats are of the same moment. The rows of a game are in seat order. */
function withSeats(db: Db): SelectQueryBuilder<Tables, 'games', SeatedGameRow> {
  return db
    .selectFrom('games')
    .leftJoin('game_seats', 'game_seats.game_id', 'games.id')
    .leftJoin('users', 'users.id', 'game_seats.user_id')
    .selectAll('games')
    .select(['game_seats.kind', 'user_id', 'local_name', 'level', 'outcome', 'users.name as user_name'])
    .orderBy('seat');
}

export const seatedGame = prepared((db, { id }: { id: string }) => withSeats(db).where('games.id', '=', id));

export function seatedGames(db: Db, ids: readonly string[]): Promise<SeatedGameRow[]> {
  return withSeats(db).where('games.id', 'in', ids).execute();
}

export const insertGame = prepared((db, game: GameRow) => {
  const { id, api, rules, ruleset_hash, word_list_hash, invitation, created_at } = game;
  const fixed = { id, api, rules, ruleset_hash, word_list_hash, invitation, created_at };
  return db.insertInto('games').values({ ...fixed, ...progressColumns(game) });
});

export type GameProgress = Pick<
  GameRow,
  'id' | 'rematch_id' | 'revision' | 'log_length' | 'status' | 'to_move' | 'scores' | 'updated_at' | 'turn_began_at'
>;

function progressColumns(progress: GameProgress): Omit<GameProgress, 'id'> {
  const { rematch_id, revision, log_length, status, to_move, scores, updated_at, turn_began_at } = progress;
  return { rematch_id, revision, log_length, status, to_move, scores, updated_at, turn_began_at };
}

export const updateGame = prepared((db, progress: GameProgress) =>
  db.updateTable('games').set(progressColumns(progress)).where('id', '=', progress.id),
);

export const gamesByInvitation = prepared((db, { invitation }: { invitation: string }) =>
  db.selectFrom('games').select('id').where('invitation', '=', invitation),
);

export async function gameIdsAfter(db: Db, id: string, limit: number): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('id', '>', id).orderBy('id').limit(limit).execute();
  return rows.map((row) => row.id);
}

export const insertEvent = prepared((db, { game_id, number, event, happened_at }: EventRow) =>
  db.insertInto('game_events').values({ game_id, number, event, happened_at }),
);

/** Events are numbered from 0. `to` is left out. */
export function eventsBetween(db: Db, gameId: string, from: number, to: number): Promise<EventRow[]> {
  return db
    .selectFrom('game_events')
    .selectAll()
    .where('game_id', '=', gameId)
    .where('number', '>=', from)
    .where('number', '<', to)
    .orderBy('number')
    .execute();
}

export const keepRuleset = prepared((db, { hash, data }: GameTables['rulesets']) =>
  db
    .insertInto('rulesets')
    .values({ hash, data })
    .onConflict((conflict) => conflict.doNothing()),
);

export async function rulesetData(db: Db, hash: string): Promise<string> {
  return (await db.selectFrom('rulesets').select('data').where('hash', '=', hash).executeTakeFirstOrThrow()).data;
}
