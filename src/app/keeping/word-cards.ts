import type { AnagramNote, NoteContent, TileWord, TurnLink } from '../../cards/note.ts';
import { standard } from '../../crossword/ruleset.ts';
import { sortTiles, tileValue } from '../../crossword/tiles.ts';
import { hideSecret } from '../../hangman/clue.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { wholesomeMeanings } from '../../lexicon/meanings.ts';
import type { WordSource } from '../word-lists/index.ts';

const MEANINGS_SHOWN = 2;
const LONGEST_PLACED = 3;
/** J, Q, X and Z, in English. */
const HEAVY_TILE_VALUE = 8;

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

type TilesCard = WordCard & { readonly content: AnagramNote };

/**
 * The card that suits a word which was missed or tapped. A word that is met as a hook is taught by placing its letter,
 * and one that is met on the rack, by putting its tiles in order. Either way a commoner word does not pass for it.
 */
export function missedWordCard(word: string, source: WordSource, lexicon: Lexicon, turn?: TurnLink): WordCard {
  const card = anagramCard(word, source, lexicon, turn);
  const { content } = card;
  // The note stands for all of its words, so an anagram that few know needs a card too.
  const isTaught = (one: string): boolean => one === word || lexicon.commonness(one) < COMMONNESS.everyday;
  const words = content.words.map((one) => (isTaught(one.word) ? { ...one, gap: gapIn(one.word, lexicon) } : one));
  if (words.every((one) => one.gap || !isTaught(one.word))) return { ...card, content: { ...content, words } };
  const hasEasier = lexicon
    .anagrams(word)
    .some((other) => other !== word && lexicon.commonness(other) >= lexicon.commonness(word));
  return hasEasier ? { ...card, content: { ...content, asks: 'first' } } : card;
}

/** The end of a short word that hooks on to the rest and that the fewest letters fill: `J_`, and not `_O`. */
function gapIn(word: string, lexicon: Lexicon): TileWord['gap'] {
  if (word.length > LONGEST_PLACED) return undefined;
  const gaps = [word.length - 1, 0].flatMap((at) => {
    const stem = word.slice(0, at) + word.slice(at + 1);
    // What there is to learn of QAT is what to do with a Q, and not what goes before AT.
    const hidesHeavyTile = stem.length > 1 && tileValue(standard, word.charAt(at)) >= HEAVY_TILE_VALUE;
    if (hidesHeavyTile || (stem.length > 1 && !lexicon.has(stem))) return [];
    return { at, alsoRight: lexicon.matching(at === 0 ? `?${stem}` : `${stem}?`).filter((other) => other !== word) };
  });
  return gaps.sort((a, b) => a.alsoRight.length - b.alsoRight.length)[0];
}

/** Shows the letters as tiles, and takes any of their words. */
export function anagramCard(word: string, source: WordSource, lexicon: Lexicon, turn?: TurnLink): TilesCard {
  const all = lexicon.anagrams(word);
  const shown = [word, ...all.filter((other) => other !== word && lexicon.isWholesome(other))];
  const alsoRight = all.filter((other) => !shown.includes(other));
  const content: AnagramNote = {
    kind: 'anagram',
    letters: jumbled(word, all),
    words: shown.map((one) => ({ word: one, meanings: meaningsOf(one, lexicon), hooks: hooksOf(one, lexicon) })),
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

/** The first word of each set of letters, since one card stands for them all. */
export function onePerRack(words: readonly string[]): string[] {
  const byLetters = new Map<string, string>();
  for (const word of words) if (!byLetters.has(sortTiles(word))) byLetters.set(sortTiles(word), word);
  return [...byLetters.values()];
}

export function hooksOf(word: string, lexicon: Lexicon): NonNullable<TileWord['hooks']> {
  const hooks = (makes: (letter: string) => string): string =>
    [...lexicon.graph.alphabet]
      .filter((letter) => lexicon.has(makes(letter)) && !lexicon.isOffensive(makes(letter)))
      .join('');
  return { front: hooks((letter) => letter + word), back: hooks((letter) => word + letter) };
}

/** Alphabetical order, as club players study, unless that spells an answer. */
function jumbled(word: string, answers: readonly string[]): string {
  const sorted = sortTiles(word);
  const rotations = [...sorted].map((_, at) => sorted.slice(at) + sorted.slice(0, at));
  return rotations.find((letters) => !answers.includes(letters)) ?? sorted;
}
