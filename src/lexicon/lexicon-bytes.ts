import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expectArgument, expectFields } from '../core/arguments.ts';
import { refusalError, WordkeepError } from '../core/refusal.ts';
import type { Lexicon } from './lexicon.ts';
import { spellingOf } from './spelling.ts';
import { wordGraphFromBytes, wordGraphToBytes } from './word-graph-bytes.ts';

/** All of a lexicon that the engine needs: no definitions, and no commonness. */
export type EngineLexicon = Pick<Lexicon, 'name' | 'graph' | 'has' | 'isOffensive'>;

/** A zip of the word graph and what else the engine needs. The same lexicon always gives the same bytes. */
export function lexiconToBytes(lexicon: Lexicon): Uint8Array {
  expectFields(lexicon, 'a lexicon from loadLexicon', 'graph', 'words');
  const offensive = lexicon.words().filter((word) => lexicon.isOffensive(word));
  const about = strToU8(JSON.stringify({ name: lexicon.name, offensive }));
  return zipSync({ about, graph: wordGraphToBytes(lexicon.graph) }, { level: 4, mtime: '2000-01-01T00:00' });
}

/** Throws `bad-lexicon-bytes`, or `bad-word-graph` for bytes that are damaged or from another release. */
export function lexiconFromBytes(bytes: Uint8Array): EngineLexicon {
  expectArgument(bytes instanceof Uint8Array, 'a Uint8Array', bytes);
  try {
    const { about = new Uint8Array(), graph: cells = about } = unzipSync(bytes);
    const { name, offensive }: { name: string; offensive: string[] } = JSON.parse(strFromU8(about));
    const [graph, avoided] = [wordGraphFromBytes(cells), new Set(offensive)];
    return {
      name,
      graph,
      has: (word) => graph.has(spellingOf(word)),
      isOffensive: (word) => avoided.has(spellingOf(word)),
    };
  } catch (cause) {
    throw cause instanceof WordkeepError ? cause : refusalError('bad-lexicon-bytes', undefined, { cause });
  }
}
