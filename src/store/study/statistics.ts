import { type RawBuilder, sql } from 'kysely';
import { DAY_MS } from '../../core/time.ts';
import type { Db } from '../store.ts';
import { published } from './published.ts';

/** Anki's line between young and mature cards, so that figures can be compared with its own. */
const MATURE_DAYS = 21;

export interface DayOfReviews {
  readonly day: number;
  readonly reviews: number;
  readonly durationMs: number;
  /** Reviews that test long-term memory: a card in review, asked for the first time that day. */
  readonly tested: number;
  readonly recalled: number;
}

export interface Stages {
  readonly new: number;
  readonly learning: number;
  readonly young: number;
  readonly mature: number;
  readonly suspended: number;
}

function countWhere(condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql`count(*) filter (where ${condition})`;
}

/** `in ()` is an error on PostgreSQL. */
function ofDecks(deckIds: readonly string[]): RawBuilder<boolean> {
  return deckIds.length > 0 ? sql`decks.id in (${sql.join(deckIds)})` : sql`1 = 0`;
}

export async function bytesOfDecks(db: Db, deckIds: readonly string[]): Promise<number> {
  const sizes = db.selectFrom('decks').innerJoin('deck_sizes', 'deck_id', 'decks.id').select('bytes');
  return (await sizes.where(ofDecks(deckIds)).execute()).reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Only days with reviews, oldest first. */
export function reviewsByDay(db: Db, deckIds: readonly string[], since: number): Promise<DayOfReviews[]> {
  const tested = sql`phase = 'review' and elapsed_days > 0`;
  const importing = sql`select 1 from cards where cards.id = card_id and cards.import_id = decks.import_id`;
  return db
    .selectFrom('decks')
    .innerJoin('reviews', 'reviews.deck_id', 'decks.id')
    .select([
      'day',
      sql<number>`count(*)`.as('reviews'),
      sql<number>`coalesce(sum(duration_ms), 0)`.as('durationMs'),
      countWhere(tested).as('tested'),
      countWhere(sql`${tested} and grade > 1`).as('recalled'),
    ])
    .where(ofDecks(deckIds))
    .where('day', '>=', since)
    .where(sql<boolean>`(decks.import_id is null or not exists (${importing}))`)
    .groupBy('day')
    .orderBy('day')
    .execute();
}

/** The days since one on which a user reviewed any card. It reads only an index. */
export async function daysStudied(db: Db, ownerId: string, since: number): Promise<number[]> {
  const decks = db.selectFrom('decks').select('id').where('owner_id', '=', ownerId).where('hidden', '=', 0);
  const query = db.selectFrom('reviews').select('day').distinct().where('deck_id', 'in', decks);
  return (await query.where('day', '>=', since).execute()).map(({ day }) => day);
}

/** How many cards come due on each of the next `days` days. The first, today, includes all that are overdue. */
export async function dueByDay(db: Db, deckIds: readonly string[], cutoff: number, days: number): Promise<number[]> {
  // Literals, because SQLite binds a number as a real, and the division must be of integers.
  const ahead = sql<number>`case when due < ${sql.lit(cutoff)} then 0
    else (due - ${sql.lit(cutoff)}) / ${sql.lit(DAY_MS)} + 1 end`;
  const rows = await db
    .selectFrom('decks')
    .innerJoin('cards', 'cards.deck_id', 'decks.id')
    .select([ahead.as('ahead'), sql<number>`count(*)`.as('cards')])
    .where(ofDecks(deckIds))
    .where(published('cards'))
    .where('suspended', '=', 0)
    .where('phase', 'in', ['learning', 'relearning', 'review'])
    .where('due', '<', cutoff + (days - 1) * DAY_MS)
    .groupBy('ahead')
    .execute();
  return Array.from({ length: days }, (_, day) => rows.find((row) => row.ahead === day)?.cards ?? 0);
}

export function cardStages(db: Db, deckIds: readonly string[]): Promise<Stages> {
  const active = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    countWhere(sql`suspended = 0 and ${condition}`);
  return db
    .selectFrom('decks')
    .innerJoin('cards', 'cards.deck_id', 'decks.id')
    .select([
      active(sql`phase = 'new'`).as('new'),
      active(sql`phase in ('learning', 'relearning')`).as('learning'),
      active(sql`phase = 'review' and interval_days < ${MATURE_DAYS}`).as('young'),
      active(sql`phase = 'review' and interval_days >= ${MATURE_DAYS}`).as('mature'),
      countWhere(sql`suspended = 1`).as('suspended'),
    ])
    .where(ofDecks(deckIds))
    .where(published('cards'))
    .executeTakeFirstOrThrow();
}
