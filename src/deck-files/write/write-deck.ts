import type { ExportFormat } from '../../cards/export-formats.ts';
import type { MediaFile, ParsedNote } from '../../cards/parsed-deck.ts';
import { makeArchive } from '../archive.ts';
import { makeAnkiText } from './write-anki-text.ts';
import { makeCsv } from './write-csv.ts';
import { makeMarkdown } from './write-markdown.ts';

interface NamedDeck {
  readonly name: string;
  readonly notes: readonly ParsedNote[];
  readonly media: readonly MediaFile[];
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
