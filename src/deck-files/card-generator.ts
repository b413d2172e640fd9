import { Card } from '../cards/card.ts';
import { cardOrdinals } from '../cards/card-ordinals.ts';
import { refusalError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import { namingFile, readUserFile } from '../node/read-user-file.ts';
import { noticesOf, withFlag } from '../tables/notices.ts';
import { LIMITS } from './limits.ts';
import { readDeck, readDeckSync } from './read-deck.ts';
import type { DeckReading } from './reading.ts';
import { cardText } from './render/card-text.ts';
import type { TableOptions } from './table/columns.ts';

export interface GeneratedCards {
  readonly cards: Card[];
  /** A sentence for each thing in the file that did not become a card, or that was assumed. */
  readonly warnings: readonly string[];
}

/** The cards of a deck file, as plain text. Throws a `WordkeepError` that names the file, the line and the fix. */
export class CardGenerator implements GeneratedCards {
  readonly cards: Card[];
  readonly warnings: readonly string[];

  /** Reads every format but .xlsx, which needs {@link CardGenerator.read}. */
  constructor(path: string, options: TableOptions = {}) {
    const bytes = readDeckFile(path);
    try {
      ({ cards: this.cards, warnings: this.warnings } = generate(readDeckSync(bytes, options)));
    } catch (error) {
      throw namingFile(error, path);
    }
  }

  static async read(path: string, options: TableOptions = {}): Promise<GeneratedCards> {
    const bytes = readDeckFile(path);
    try {
      return generate(await readDeck(bytes, options));
    } catch (error) {
      throw namingFile(error, path);
    }
  }
}

function readDeckFile(path: string): Uint8Array {
  if (typeof path !== 'string') throw refusalError('file-not-found/no-deck-named');
  return readUserFile(path, LIMITS.fileBytes);
}

function generate(reading: DeckReading): GeneratedCards {
  const warnings = noticesOf(reading).map(withFlag);
  const texts = reading.notes.flatMap(({ content, tags }) =>
    cardOrdinals(content).map((ordinal) => ({ ...cardText(content, ordinal), tags })),
  );
  const cards = texts.flatMap(({ front, answers: [answer, ...alternatives], tags }) =>
    front && answer ? [new Card({ question: front, answer, alternatives, tags })] : [],
  );
  if (cards.length === 0) throw refusalError('deck-empty/untypable');
  const untypable = texts.length - cards.length;
  return {
    cards,
    warnings:
      untypable > 0
        ? [...warnings, `Left out ${counted(untypable, 'card')} with no answer that can be typed.`]
        : warnings,
  };
}
