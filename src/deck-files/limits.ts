import { MAX_DECK_FILE_BYTES } from '../cards/parsed-deck.ts';
import { WordkeepError } from '../core/refusal.ts';

const MB = 2 ** 20;

export const LIMITS = {
  fileBytes: MAX_DECK_FILE_BYTES,
  /** Of a text file, or of any one part of a workbook. */
  textBytes: 64 * MB,
  unpackedBytes: 1024 * MB,
  mediaFileBytes: 50 * MB,
  cards: 500_000,
  fieldCharacters: 100_000,
  noteCharacters: 500_000,
  lineCharacters: 4_000_000,
  guidCharacters: 200,
  columns: 256,
} as const;

export function tooLarge(what: string, limitBytes: number): WordkeepError {
  const message = `${what} is larger than the limit of ${limitBytes / MB} MB. Split the deck into smaller files.`;
  return new WordkeepError('deck-too-large', message);
}

export function checkCardCount(count: number): void {
  if (count <= LIMITS.cards) return;
  const limit = LIMITS.cards.toLocaleString('en-US');
  throw new WordkeepError(
    'deck-too-large',
    `The file is over the limit of ${limit} cards. Split it into smaller files.`,
  );
}

/** A table's rows, unless they are too many. Lines that are no card count here, so twice as many pass. */
export function boundedRows<Row>(rows: Iterable<Row>): Row[] {
  const all: Row[] = [];
  for (const row of rows) checkCardCount(all.push(row) / 2);
  return all;
}

export function checkLineLength(length: number): void {
  if (length <= LIMITS.lineCharacters) return;
  const limit = LIMITS.lineCharacters.toLocaleString('en-US');
  throw new WordkeepError(
    'deck-too-large',
    `A line is over the limit of ${limit} characters. Put each card on its own.`,
  );
}

export function fitsInNote(fields: readonly string[]): boolean {
  return fields.reduce((sum, { length }) => sum + length, 0) <= LIMITS.noteCharacters;
}

/** `place` says where the fields are, as in `Line 12`. */
export function checkFieldLengths(fields: readonly string[], place: string): void {
  if (fitsInNote(fields) && fields.every((field) => field.length <= LIMITS.fieldCharacters)) return;
  const [field, note] = [LIMITS.fieldCharacters, LIMITS.noteCharacters].map((limit) => limit.toLocaleString('en-US'));
  throw new WordkeepError(
    'deck-too-large',
    `${place} is over the limit of ${field} characters in a field, or ${note} in all. Shorten it.`,
  );
}
