import { pick, type Random } from '../../core/random.ts';
import { refusalError } from '../../core/refusal.ts';
import { type Difficulty, difficultyOf } from '../../hangman/difficulty.ts';
import { COMMONNESS, type Commonness } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isAdultMeaning } from '../../lexicon/meanings.ts';

const LEVELS: Record<Difficulty, { atLeast: Commonness; shortest: number; longest: number }> = {
  easy: { atLeast: COMMONNESS.basic, shortest: 5, longest: 10 },
  medium: { atLeast: COMMONNESS.everyday, shortest: 5, longest: 10 },
  hard: { atLeast: COMMONNESS.familiar, shortest: 4, longest: 10 },
};

/** How many of a word's meanings the end of a game shows. */
export const MEANINGS_SHOWN = 2;

/** Subjects that nobody wants a child to spell out beside a gallows. */
const GRIM = /\bkill|murder|suicid|death|\bdead\b|\bdie\b|execut|tortur|hanging|cancer|slave|psychos/;
/** WordNet defines many of these in their own right, but they make dull puzzles. */
const PARTICIPLE = /^(?:past form|present participle|comparative|superlative) of /;

const candidates = new WeakMap<Lexicon, Partial<Record<Difficulty, readonly string[]>>>();

/** A common, inoffensive word in its base form, in lower case. It is none of `recent`, where there is a choice. */
export function pickWord(
  lexicon: Lexicon,
  difficulty: Difficulty,
  random: Random,
  recent: readonly string[] = [],
): string {
  const isFresh = (word: string): boolean => !recent.includes(word.toLowerCase());
  const word =
    draw(candidatesOf(lexicon, difficulty), random, (word) => isFresh(word) && suits(lexicon, word)) ??
    // A player's own list may be small, or in another language.
    draw(lexicon.words(), random, (word) => lexicon.isWholesome(word)) ??
    draw(lexicon.words(), random, (word) => !lexicon.isOffensive(word));
  if (word === undefined) throw refusalError('no-word-to-guess', { wordList: lexicon.name });
  return word.toLowerCase();
}

function candidatesOf(lexicon: Lexicon, difficulty: Difficulty): readonly string[] {
  const { atLeast, shortest, longest } = LEVELS[difficulty];
  const known = candidates.get(lexicon) ?? {};
  candidates.set(lexicon, known);
  known[difficulty] ??= lexicon
    .words(atLeast)
    .filter((word) => word.length >= shortest && word.length <= longest && difficultyOf(word) === difficulty);
  return known[difficulty];
}

function suits(lexicon: Lexicon, word: string): boolean {
  if (!lexicon.isWholesome(word) || lexicon.isInflection(word)) return false;
  const meanings = lexicon.definitions(word);
  const isGrim = GRIM.test(`${word.toLowerCase()} ${meanings.slice(0, MEANINGS_SHOWN).join(' ')}`);
  return (
    meanings.length > 0 && !isGrim && !meanings.some((meaning) => PARTICIPLE.test(meaning) || isAdultMeaning(meaning))
  );
}

/** Any of the words that pass a test, each as likely as another. It tests only as many as it must. */
function draw(words: readonly string[], random: Random, accepts: (word: string) => boolean): string | undefined {
  for (let tries = 0; tries < 50; tries++) {
    const word = pick(words, random);
    if (word !== undefined && accepts(word)) return word;
  }
  return pick(words.filter(accepts), random);
}
