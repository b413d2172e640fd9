import type { NoteContent, TurnLink } from '../../cards/note.ts';
import { sortTiles } from '../../crossword/tiles.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { WordSource } from '../word-lists/word-source.ts';

const MEANINGS_SHOWN = 2;

/** A note about one word. Its guid is the same whenever the same question would be asked. */
export interface WordCard {
  readonly guid: string;
  readonly word: string;
  readonly content: NoteContent;
}

/** Names a word list in a guid. The shipped list keeps its cards when a release revises it. */
export function listKey({ hash, gzippedWords }: WordSource): string {
  return gzippedWords ? hash.slice(0, 16) : 'shipped';
}

export function anagramGuid(source: WordSource, letters: string): string {
  return `anagram-${listKey(source)}-${sortTiles(letters)}`;
}

export function anagramCard(word: string, source: WordSource, lexicon: Lexicon, turn?: TurnLink): WordCard {
  const all = lexicon.anagrams(word);
  const shown = [word, ...all.filter((other) => other !== word && !lexicon.isOffensive(other))];
  const alsoRight = all.filter((other) => !shown.includes(other));
  const content: NoteContent = {
    kind: 'anagram',
    letters: jumbled(word, all),
    words: shown.map((one) => ({ word: one, meanings: lexicon.definitions(one).slice(0, MEANINGS_SHOWN) })),
    ...(alsoRight.length > 0 && { alsoRight }),
    wordList: source.name,
    ...(turn && { turn }),
  };
  return { guid: anagramGuid(source, word), word, content };
}

export function wordCheckCard(word: string, source: WordSource, lexicon: Lexicon): WordCard {
  const meanings = lexicon.definitions(word).slice(0, MEANINGS_SHOWN);
  const content: NoteContent = { kind: 'word-check', word, valid: lexicon.has(word), meanings, wordList: source.name };
  return { guid: `check-${listKey(source)}-${word}`, word, content };
}

/** Asks for a word by its meaning. There is none for a word with no definition. */
export function meaningCard(word: string, lexicon: Lexicon): WordCard | undefined {
  const [meaning] = lexicon.definitions(word);
  if (!meaning) return undefined;
  // An inflection's definition names its base in capitals: "plural of CAT: …".
  const stems = [word, ...(/ of (\p{Lu}+):/u.exec(meaning)?.slice(1) ?? [])].map((form) =>
    form.slice(0, Math.max(4, form.length - 3)),
  );
  const givesAway = (part: string): boolean => part.includes(word) || stems.some((stem) => part.startsWith(stem));
  const clue = meaning.replace(/\p{L}+/gu, (part) => (givesAway(part.toUpperCase()) ? '…' : part));
  const front = `${clue}\n${word.length} letters, starting with ${word.charAt(0)}`;
  const content: NoteContent = { kind: 'basic', format: 'text', front, back: word.toLowerCase(), typed: true };
  return { guid: `meaning-${word}`, word, content };
}

/** Alphabetical order, as club players study, unless that spells an answer. */
function jumbled(word: string, answers: readonly string[]): string {
  const sorted = sortTiles(word);
  const rotations = [...sorted].map((_, at) => sorted.slice(at) + sorted.slice(0, at));
  return rotations.find((letters) => !answers.includes(letters)) ?? sorted;
}
