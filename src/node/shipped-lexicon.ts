import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Lexicon, type OwnList } from '../lexicon/lexicon.ts';
import { WordFacts } from '../lexicon/word-facts.ts';
import { cachedGraph } from './graph-cache.ts';
import { packagePath } from './package-path.ts';
import { withThreadKept } from './thread-guard.ts';

// Apart from load-lexicon.ts, so that a command that reads no word list need not load the readers.

const SHIPPED_NAME = 'Wordkeep English';

let facts: WordFacts | undefined;
let shipped: Lexicon | undefined;

export function shippedLexicon(): Lexicon {
  shipped ??= makeLexicon(SHIPPED_NAME, readFileSync(packagePath('data/words.sha256'), 'latin1').trim());
  return shipped;
}

/** A lexicon that draws on the shipped commonness and definitions. */
export function makeLexicon(name: string, hash: string, list?: OwnList): Lexicon {
  facts ??= new WordFacts(readTable('words'), () => readTable('definitions'));
  return new Lexicon({ name, hash, facts, list, loadGraph: (words) => cachedGraph(hash, words) });
}

function readTable(name: string): string {
  const packed = readFileSync(packagePath(`data/${name}.tsv.gz`));
  // A gzip file ends with its unpacked size. One chunk that holds it all saves joining many.
  return withThreadKept(() => gunzipSync(packed, { chunkSize: packed.readUInt32LE(packed.length - 4) + 1 })).toString();
}
