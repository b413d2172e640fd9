import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expectText } from '../core/arguments.ts';
import { type Result, WordkeepError } from '../core/refusal.ts';
import { Lexicon } from '../lexicon/lexicon.ts';
import { WordFacts } from '../lexicon/word-facts.ts';
import { parseStoredWordList, parseWordList, type WordList } from '../lexicon/word-list.ts';
import type { ListOptions } from '../tables/read-table.ts';
import { decodeText } from './decode-text.ts';
import { cachedGraph } from './graph-cache.ts';
import { packagePath } from './package-path.ts';
import { readUserFile } from './read-user-file.ts';

const MAX_WORD_LIST_BYTES = 64 * 2 ** 20;
const SHIPPED_NAME = 'Wordkeep English';

let facts: WordFacts | undefined;
let shipped: Lexicon | undefined;

/** The shipped lexicon, or the one in a file that has a word on each line. */
export function loadLexicon(file?: string, options: ListOptions = {}): Lexicon {
  if (file !== undefined) {
    expectText(file, "a file's path");
    const { text, notices } = decodeText(readUserFile(file, MAX_WORD_LIST_BYTES), options.encoding);
    const list = usable(parseWordList(text, options), file);
    return makeLexicon(parse(file).name, hashOfWords(list.table), { ...list, notices: [...notices, ...list.notices] });
  }
  shipped ??= makeLexicon(SHIPPED_NAME, readFileSync(packagePath('data/words.sha256'), 'latin1').trim());
  return shipped;
}

/** The lexicon of the text that `Lexicon.toText` gave. */
export function lexiconFromText(name: string, text: string): Lexicon {
  const list = usable(parseStoredWordList(text), name);
  return makeLexicon(name, hashOfWords(list.table), list);
}

function usable(list: Result<WordList>, source: string): WordList {
  if (list.ok) return list.value;
  throw new WordkeepError(list.refusal.code, `Cannot use ${source} as a word list. ${list.refusal.message}`);
}

/** The hash of a sorted table's keys, a line each. */
export function hashOfWords(table: string): string {
  const hash = createHash('sha256');
  for (const { 0: word, index } of table.matchAll(/^[^\t\n]+/gm)) hash.update(index === 0 ? word : `\n${word}`);
  return hash.digest('hex');
}

function makeLexicon(name: string, hash: string, list?: WordList): Lexicon {
  facts ??= new WordFacts(readTable('words'), () => readTable('definitions'));
  return new Lexicon({ name, hash, facts, list, loadGraph: (words) => cachedGraph(hash, words) });
}

function readTable(name: string): string {
  return gunzipSync(readFileSync(packagePath(`data/${name}.tsv.gz`)), { chunkSize: 2 ** 20 }).toString();
}
