import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Reply } from '../../contract/contract.ts';
import { refusalError } from '../../core/refusal.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { lexiconOf, MAX_CACHED_LISTS, type WordSource } from '../../node/word-source.ts';
import type { Db } from '../../store/store.ts';
import {
  keepWordList,
  offeredWordLists,
  offerWordList,
  stopOffering,
  type WordListRow,
  wordListLabel,
  wordListRow,
} from '../../store/word-lists/word-lists.ts';
import { type App, perApp } from '../app.ts';

const sources = perApp(() => new LRUCache<string, WordSource>({ max: MAX_CACHED_LISTS }));
const storing = perApp(() => new Map<string, Promise<void>>());

/** The lists that a new game may use, the shipped one first. */
export async function wordListsOnOffer(app: App): Promise<Reply<'listWordLists'>['wordLists']> {
  const shipped = loadLexicon();
  await storeWordList(app, shipped);
  const rows = await offeredWordLists(app.store.db, shipped.hash);
  return rows.map(({ hash, name, size }) => ({ id: hash, name, size }));
}

export async function listWordLists(app: App): Promise<Reply<'listWordLists'>> {
  return { wordLists: await wordListsOnOffer(app) };
}

/** Offers a list for new games, in place of any other of its name. */
export async function addWordList(app: App, lexicon: Lexicon): Promise<void> {
  const row = await rowOf(lexicon);
  await app.store.write(async (tx) => {
    await tx.lock('word-lists');
    await stopOffering(tx.db, lexicon.name);
    await offerWordList(tx.db, { ...row, offered: 1 });
  });
}

/** Stops offering a list. Its words stay stored, for the games that use it. */
export async function withdrawWordList(app: App, name: string): Promise<void> {
  if (await app.store.write((tx) => stopOffering(tx.db, name))) return;
  throw refusalError('word-list-not-found/added', { name });
}

/** Returns the hash of a list on offer. The shipped list is stored too, since a later release may ship other words. */
export async function chooseWordList(app: App, id?: string): Promise<string> {
  const shipped = loadLexicon();
  if (id === undefined || id === shipped.hash) {
    await storeWordList(app, shipped);
    return shipped.hash;
  }
  if ((await wordListLabel(app.store.db, id))?.offered) return id;
  throw refusalError('word-list-not-found/offered');
}

/** Stores a list without offering it. */
export async function storeWordList(app: App, lexicon: Lexicon): Promise<void> {
  const stored = storing(app).get(lexicon.hash) ?? storeUnlessThere(app, lexicon);
  storing(app).set(lexicon.hash, stored);
  await stored.catch((error) => {
    storing(app).delete(lexicon.hash);
    throw error;
  });
}

async function storeUnlessThere(app: App, lexicon: Lexicon): Promise<void> {
  if (await wordListLabel(app.store.db, lexicon.hash)) return;
  const row = await rowOf(lexicon);
  await app.store.write((tx) => keepWordList(tx.db, row));
}

async function rowOf(lexicon: Lexicon): Promise<WordListRow> {
  const gzipped = await promisify(gzip)(lexicon.toText(), { level: constants.Z_BEST_SPEED });
  return { hash: lexicon.hash, name: lexicon.name, size: lexicon.size, offered: 0, gzipped_words: gzipped };
}

export async function lexiconFor(app: App, db: Db, hash: string): Promise<Lexicon> {
  return lexiconOf(await wordSourceFor(app, hash, db));
}

export async function wordSourceFor(app: App, hash: string, db: Db = app.store.db): Promise<WordSource> {
  const source = sources(app).get(hash) ?? (await readSource(db, hash));
  sources(app).set(hash, source);
  return source;
}

/** For a card, which may have come from a server with other lists. */
export async function storedOrShipped(app: App, hash: string | undefined): Promise<WordSource> {
  const isStored = hash !== undefined && (await wordListLabel(app.store.db, hash));
  return wordSourceFor(app, isStored ? hash : loadLexicon().hash);
}

async function readSource(db: Db, hash: string): Promise<WordSource> {
  const shipped = loadLexicon();
  if (hash === shipped.hash) return { hash, name: shipped.name };
  const row = await wordListRow(db, hash);
  if (!row) throw refusalError('word-list-not-found/stored');
  const gzippedWords = new Uint8Array(new SharedArrayBuffer(row.gzipped_words.length));
  gzippedWords.set(row.gzipped_words);
  return { hash, name: row.name, gzippedWords };
}
