import { z } from 'zod';
import type { CardProgress, PastReview } from '../../cards/parsed-deck.ts';
import type { AnkiCard, AnkiReview } from './collection.ts';

const PHASES = ['new', 'learning', 'review', 'relearning'] as const;
const SUSPENDED_QUEUE = -1;
const [CRAM_REVIEW, MANUAL_REVIEW] = [3, 4];
const DAY_SECONDS = 86_400;
/** The start of 2200, in milliseconds. No true review or due date is later. */
const LATEST = 7_258_118_400_000;

const memorySchema = z.object({ s: z.number().positive(), d: z.number().min(1).max(10) });

/** A card's schedule and history, or nothing for a card that is simply new. `created` is the collection's. */
export function progressOf(card: AnkiCard, log: readonly AnkiReview[], created: number): CardProgress | undefined {
  const phase = PHASES[card.type] ?? 'new';
  const suspended = card.queue === SUSPENDED_QUEUE;
  if (phase === 'new' && !suspended) return undefined;
  const progress = {
    ordinal: card.ord,
    phase,
    suspended,
    intervalDays: clamp(card.ivl, 36_500),
    lapses: clamp(card.lapses, 100_000),
  };
  if (phase === 'new') return { ...progress, reviews: [] };
  // A suspended or buried card has lost the queue that tells the unit, but no count of days reaches a billion.
  const dueSeconds = card.due > 1e9 ? card.due : created + card.due * DAY_SECONDS;
  const memory = memoryOf(card);
  return {
    ...progress,
    due: clamp(dueSeconds * 1000, LATEST),
    ...(memory && { memory }),
    reviews: reviewsToLearnFrom(log),
  };
}

function clamp(value: number, max: number): number {
  return Math.min(Math.max(0, value), max);
}

function memoryOf({ data }: AnkiCard): CardProgress['memory'] {
  if (!data.includes('"s"')) return undefined;
  try {
    const { s, d } = memorySchema.parse(JSON.parse(data));
    return { stability: s, difficulty: d };
  } catch {
    return undefined;
  }
}

function reviewsToLearnFrom(log: readonly AnkiReview[]): PastReview[] {
  const lastReset = log.findLastIndex(({ type, factor }) => type === MANUAL_REVIEW && factor === 0);
  return log.slice(lastReset + 1).flatMap(({ id, ease, type, factor, time }) => {
    const grade = ([1, 2, 3, 4] as const).find((candidate) => candidate === ease);
    if (!grade || (type === CRAM_REVIEW && factor === 0) || id !== clamp(id, LATEST)) return [];
    return { at: id, grade, durationMs: clamp(time, 3_600_000) };
  });
}
