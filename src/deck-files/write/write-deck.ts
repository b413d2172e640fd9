import type { ExportFormat } from '../../cards/export-formats.ts';
import type { ParsedDeck } from '../../cards/parsed-deck.ts';
import { makeArchive } from '../archive.ts';
import { makeAnkiText } from './write-anki-text.ts';
import { makeCsv } from './write-csv.ts';
import { makeMarkdown } from './write-markdown.ts';

interface NamedDeck extends Omit<ParsedDeck, 'warnings'> {
  readonly name: string;
}

/** A deck as the bytes of a file that `readDeck` reads. */
export function writeDeck(deck: NamedDeck, format: ExportFormat): Uint8Array {
  switch (format) {
    case 'archive':
      return makeArchive(deck);
    case 'csv':
      return Buffer.from(makeCsv(deck.notes));
    case 'anki':
      return Buffer.from(makeAnkiText(deck.name, deck.notes));
    case 'markdown':
      return Buffer.from(makeMarkdown(deck.name, deck.notes));
  }
}
