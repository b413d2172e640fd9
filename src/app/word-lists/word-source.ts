import { gunzipSync } from 'node:zlib';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';

/** All that a thread needs to have a word list. The bytes are shared memory, so sending it copies nothing. */
export interface WordSource {
  readonly hash: string;
  readonly name: string;
  /** Left out for the list that this release ships. */
  readonly gzippedWords?: Uint8Array;
}

const byHash = new Map<string, Lexicon>();

export function lexiconOf({ hash, name, gzippedWords }: WordSource): Lexicon {
  if (!gzippedWords) return loadLexicon();
  const lexicon = byHash.get(hash) ?? lexiconFromText(name, gunzipSync(gzippedWords).toString());
  byHash.set(hash, lexicon);
  return lexicon;
}
