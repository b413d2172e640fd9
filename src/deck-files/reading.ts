import type { ParsedDeck } from '../cards/parsed-deck.ts';
import { type Refusal, WordkeepError } from '../core/refusal.ts';
import type { Notice } from '../tables/notices.ts';
import type { TableLayout } from './table/columns.ts';

export type DeckFormat = 'table' | 'workbook' | 'anki-text' | 'anki-package' | 'markdown' | 'archive';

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

/** A refusal of a table that other columns or another separator might mend. */
export class TableError extends WordkeepError {
  readonly layout: TableLayout;

  constructor({ code, message }: Refusal, layout: TableLayout) {
    super(code, message);
    this.layout = layout;
  }
}

export function damaged(what: string, cause?: unknown): WordkeepError {
  if (cause instanceof WordkeepError) return cause;
  return new WordkeepError('deck-damaged', `The file is damaged: ${what}. Export or download it again.`, { cause });
}
