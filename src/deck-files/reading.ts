import type { ParsedDeck } from '../cards/parsed-deck.ts';
import { errorFrom, plainRefusal, type Refusal, WordkeepError } from '../core/refusal.ts';
import type { Notice } from '../tables/notices.ts';

type DeckFormat = 'table' | 'workbook' | 'anki-text' | 'anki-package' | 'markdown' | 'archive';

/** How a table was read, so that a preview can offer to read it another way. */
export interface TableLayout {
  readonly separator?: string;
  readonly header: boolean;
  /** Each column's name, or else its first value. */
  readonly columns: readonly string[];
  /** Numbers from 1. */
  readonly front: number;
  readonly back: number;
}

/** A deck, and how its file was read. */
export interface DeckReading extends ParsedDeck {
  readonly format: DeckFormat;
  readonly layout?: TableLayout;
  /** Those of the warnings that an option would change. */
  readonly assumptions?: readonly Notice[];
}

/** A reading with some notices put before its own. */
export function withNotices(reading: DeckReading, notices: readonly Notice[]): DeckReading {
  return {
    ...reading,
    warnings: [...notices.map(({ text }) => text), ...reading.warnings],
    assumptions: [...notices.filter(({ option }) => option), ...(reading.assumptions ?? [])],
  };
}

/** A refusal of a table that other columns or another separator might fix. */
export class TableError extends WordkeepError {
  readonly layout: TableLayout;

  constructor(refusal: Refusal, layout: TableLayout) {
    super(refusal.code, refusal.message);
    Object.assign(this, plainRefusal(refusal));
    this.layout = layout;
  }
}

/** The refusal of a file that could not be read, unless the cause is a refusal already. */
export function damaged(refusal: Refusal<'deck-damaged'>, cause: unknown): WordkeepError {
  return cause instanceof WordkeepError ? cause : errorFrom(refusal, { cause });
}
