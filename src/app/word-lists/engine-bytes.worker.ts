import { lexiconToBytes } from '../../lexicon/lexicon-bytes.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

export function packLexicon(source: WordSource): Uint8Array {
  return lexiconToBytes(lexiconOf(source));
}
