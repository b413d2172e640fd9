import type { NoteContent, TurnLink } from '../../cards/note.ts';
import { sortTiles } from '../../crossword/tiles.ts';
import { hideSecret } from '../../hangman/clue.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { wholesomeMeanings } from '../../lexicon/meanings.ts';
import type { WordSource } from '../word-lists/index.ts';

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

/** The label is part of the card, as its front is: it goes into exported files, and its owner may edit it. */
export function turnLink(analysisId: string, number: number): TurnLink {
  return { href: `/reviews/${analysisId}?turn=${number}`, label: `See turn ${number} of the game` };
}

/** The reverse of `turnLink`. */
export function linkedTurn({ href }: TurnLink): { analysisId: string; number: number } | undefined {
  const [, analysisId, number] = /^\/reviews\/([\w-]+)\?turn=(\d{1,6})$/.exec(href) ?? [];
  return analysisId ? { analysisId, number: Number(number) } : undefined;
}

export function anagramCard(word: string, source: WordSource, lexicon: Lexicon, turn?: TurnLink): WordCard {
  const all = lexicon.anagrams(word);
  const shown = [word, ...all.filter((other) => other !== word && lexicon.isWholesome(other))];
  const alsoRight = all.filter((other) => !shown.includes(other));
  const content: NoteContent = {
    kind: 'anagram',
    letters: jumbled(word, all),
    words: shown.map((one) => ({ word: one, meanings: meaningsOf(one, lexicon) })),
    ...(alsoRight.length > 0 && { alsoRight }),
    wordList: source.name,
    ...(turn && { turn }),
  };
  return { guid: anagramGuid(source, word), word, content };
}

export function wordCheckCard(word: string, source: WordSource, lexicon: Lexicon): WordCard {
  const meanings = wholesomeMeanings(lexicon.definitions(word)).slice(0, MEANINGS_SHOWN);
  const content: NoteContent = { kind: 'word-check', word, valid: lexicon.has(word), meanings, wordList: source.name };
  return { guid: `check-${listKey(source)}-${word}`, word, content };
}

/** Asks for a word by its meaning. There is none for a word with no definition. */
export function meaningCard(word: string, lexicon: Lexicon): WordCard | undefined {
  const [meaning] = lexicon.definitions(word);
  if (!meaning) return undefined;
  // An inflection's definition names its base in capitals: "plural of CAT: …".
  const base = / of (\p{Lu}+):/u.exec(meaning)?.[1] ?? word;
  const clue = hideSecret(hideSecret(meaning, word), base);
  const front = `${clue}\n${word.length} letters, starting with ${word.charAt(0)}`;
  const content: NoteContent = { kind: 'basic', format: 'text', front, back: word.toLowerCase(), typed: true };
  return { guid: `meaning-${word}`, word, content };
}

/** A word that is not wholesome is on a card only because the player asked for it, and then has its true meanings. */
function meaningsOf(word: string, lexicon: Lexicon): string[] {
  const all = lexicon.definitions(word);
  return (lexicon.isWholesome(word) ? wholesomeMeanings(all) : all).slice(0, MEANINGS_SHOWN);
}

/** Alphabetical order, as club players study, unless that spells an answer. */
function jumbled(word: string, answers: readonly string[]): string {
  const sorted = sortTiles(word);
  const rotations = [...sorted].map((_, at) => sorted.slice(at) + sorted.slice(0, at));
  return rotations.find((letters) => !answers.includes(letters)) ?? sorted;
}
