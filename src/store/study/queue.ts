import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { HeldCounts } from '../../cards/held-back.ts';
import type { Db } from '../store.ts';
import type { CardRow } from './cards.ts';
import { published } from './published.ts';

/** The moments and limits that decide which cards are up for study. */
export interface Today {
  readonly day: number;
  readonly start: number;
  /** A card in review is due if its time is before this. */
  readonly reviewCutoff: number;
  /** The same for a card in learning. */
  readonly learningCutoff: number;
  readonly newPerDay: number;
  readonly reviewsPerDay: number;
}

interface DueCounts {
  readonly new: number;
  readonly learning: number;
  readonly review: number;
}

export interface DeckDay {
  readonly counts: DueCounts;
  readonly held: HeldCounts;
}

/** Where notes average more cards due than this, a count starts low. It never reaches 0 while a card is left. */
const SIBLINGS_COUNTED = 5;

export type Queue = keyof DueCounts;

const BURIES = { new: sql`decks.bury in ('all', 'new')`, review: sql`decks.bury in ('all', 'reviews')` };

function isDue(queue: Queue, today: Today): RawBuilder<SqlBool> {
  const conditions = {
    learning: sql`cards.phase in ('learning', 'relearning') and cards.due < ${today.learningCutoff}`,
    review: sql`cards.phase = 'review' and cards.due < ${today.reviewCutoff}`,
    new: sql`cards.phase = 'new'`,
  };
  return sql`cards.deck_id = decks.id and cards.suspended = 0 and ${conditions[queue]} and ${published('cards')}`;
}

/**
 * Cards of one note give each other away, so a deck may bury them: a card then waits while its sibling has been seen
 * today, and a new card also while its sibling is due. Nothing is stored, so undo needs to restore nothing.
 */
function inQueue(queue: Queue, deckIds: readonly string[], today: Today): RawBuilder<SqlBool> {
  if (queue === 'learning') return isDue(queue, today);
  const noSibling = (condition: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`not exists (select 1 from cards as sibling
      where sibling.note_id = cards.note_id and sibling.ordinal <> cards.ordinal and (${condition}))`;
  const seen = sql`sibling.reviewed_at >= ${today.start}`;
  const due = sql`sibling.phase <> 'new' and sibling.suspended = 0 and sibling.due < ${today.reviewCutoff}`;
  // A quick test that spares most cards the search for siblings, and lets reviews be counted from the index alone.
  const untouched = sql`cards.position not in (select seen.position from reviews join cards as seen on seen.id = card_id
    where reviews.deck_id in (${sql.join(deckIds)}) and day = ${today.day})`;
  const isFree = queue === 'review' ? sql`${untouched} or ${noSibling(seen)}` : noSibling(sql`${seen} or ${due}`);
  return sql`${isDue(queue, today)} and (not ${BURIES[queue]} or ${isFree})`;
}

/**
 * What is left to study today in each deck, and what is held back. Siblings are looked for only up to the limits, and
 * the reviews past them are counted from the index, so a deck's size hardly slows it.
 */
export async function deckDays(db: Db, deckIds: readonly string[], today: Today): Promise<Map<string, DeckDay>> {
  if (deckIds.length === 0) return new Map();
  // Siblings share a position, and count as one where they are buried. The inner limit lets PostgreSQL stop early too.
  const waiting = (queue: 'new' | 'review', limit: number): RawBuilder<number> =>
    sql`(select count(*) from (select distinct position, ordinal from (
      select position, case when ${BURIES[queue]} then 0 else ordinal end as ordinal
      from cards where ${inQueue(queue, deckIds, today)}
      order by due, position limit ${limit * SIBLINGS_COUNTED}) as head limit ${limit}) as waiting)`;
  const due = (queue: Queue): RawBuilder<number> => sql`(select count(*) from cards where ${isDue(queue, today)})`;
  const done = (phase: Queue): RawBuilder<number> =>
    sql`(select count(*) from reviews where deck_id = decks.id and day = ${today.day} and phase = ${phase})`;
  const rows = await db
    .selectFrom('decks')
    .select([
      'id',
      due('learning').as('learning'),
      sql<number>`(select count(*) from (
        select 1 from cards where ${isDue('new', today)} order by due limit ${today.newPerDay}) as head)`.as('new_due'),
      waiting('new', today.newPerDay).as('new_waiting'),
      done('new').as('new_done'),
      due('review').as('review_due'),
      waiting('review', today.reviewsPerDay).as('review_waiting'),
      done('review').as('review_done'),
    ])
    .where('id', 'in', deckIds)
    .execute();
  return new Map(
    rows.map((row) => {
      const newRoom = Math.min(row.new_due, Math.max(0, today.newPerDay - row.new_done));
      const reviewRoom = Math.min(row.review_due, Math.max(0, today.reviewsPerDay - row.review_done));
      const counts = {
        new: Math.min(row.new_waiting, newRoom),
        learning: row.learning,
        review: Math.min(row.review_waiting, reviewRoom),
      };
      const siblings = newRoom - counts.new + reviewRoom - counts.review;
      return [row.id, { counts, held: { siblings, overLimit: row.review_due - reviewRoom } }];
    }),
  );
}

/** The head of a queue: the longest due first, and new cards in their deck's order. */
export function firstInQueue(
  db: Db,
  deckIds: readonly string[],
  queue: Queue,
  today: Today,
  limit: number,
): Promise<CardRow[]> {
  return db
    .selectFrom(['decks', 'cards'])
    .selectAll('cards')
    .where('decks.id', 'in', deckIds)
    .where('cards.deck_id', 'in', deckIds)
    .where(inQueue(queue, deckIds, today))
    .orderBy('due')
    .orderBy('position')
    .orderBy('ordinal')
    .limit(limit)
    .execute();
}
