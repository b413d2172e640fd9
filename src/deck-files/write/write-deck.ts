import type { ExportFormat } from '../../cards/export-formats.ts';
import { type DeckToWrite, makeArchive } from '../archive.ts';
import { textChunks } from '../text-chunks.ts';
import { ankiLines } from './write-anki-text.ts';
import { csvLines } from './write-csv.ts';
import { markdownBlocks } from './write-markdown.ts';

interface NamedDeck extends DeckToWrite {
  readonly name: string;
}

/** A deck as the bytes of a file that `readDeck` reads. */
export function writeDeck(deck: NamedDeck, format: ExportFormat): Uint8Array {
  switch (format) {
    case 'archive':
      return makeArchive(deck);
    case 'csv':
      return bytesOf(csvLines(deck.notes));
    case 'anki':
      return bytesOf(ankiLines(deck.name, deck.notes));
    case 'markdown':
      return bytesOf(markdownBlocks(deck.name, deck.notes));
  }
}

function bytesOf(text: Iterable<string>): Uint8Array {
  return Buffer.concat([...textChunks(text)]);
}
