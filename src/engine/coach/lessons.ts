import type { Ruleset } from '../../crossword/ruleset.ts';
import { fullBag, tileValue } from '../../crossword/tiles.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Level } from './level.ts';

/** The commonness of the rarest word that a player can be expected to see alongside the word that they play. */
const RAREST_CROSS_WORD: Record<Level, number> = {
  beginner: COMMONNESS.everyday,
  casual: COMMONNESS.rare,
  club: COMMONNESS.obscure,
  expert: COMMONNESS.obscure,
};

/** Below expert level, a rare long word is an oddity unless its letters are at least this likely. */
const LIKELY_RACK = 1.08;
const HEAVY_TILE_VALUE = 8;

type Kind = 'two' | 'three' | 'heavy' | 'vowels' | 'four' | 'middle' | 'long';

/**
 * How much there is to learn from each kind of word, by commonness from obscure to basic. A short word teaches only if
 * it is new, since anyone who knows it can see it. A long one teaches even when known, since the skill is to find it.
 */
const WEIGHTS: Record<Level, Partial<Record<Kind, readonly number[]>>> = {
  beginner: {
    heavy: [0, 0, 0, 0, 0.9, 0.9],
    vowels: [0, 0, 0, 0, 1, 0.6],
    four: [0, 0, 0, 0, 0.65, 0.45],
    middle: [0, 0, 0, 0, 1.1, 0.75],
    long: [0, 0, 0, 0, 1.4, 1.5],
  },
  casual: {
    two: [0, 0.7, 0.7, 0.4, 0, 0],
    heavy: [0, 0, 0.5, 1, 0.8, 0.7],
    vowels: [0, 0, 0, 1.1, 0.9, 0.6],
    four: [0, 0, 0, 0.8, 0.5, 0],
    middle: [0, 0, 0, 1.1, 1, 0.8],
    long: [0, 0, 0, 1.1, 1.3, 1.3],
  },
  club: {
    two: [1.4, 1.4, 1.3, 0.7, 0, 0],
    three: [0.8, 1, 0.9, 0, 0, 0],
    heavy: [0.7, 1.2, 1.2, 0.9, 0.5, 0],
    vowels: [0, 1.1, 1.1, 0.8, 0.4, 0],
    four: [0, 0.45, 0.9, 0.6, 0, 0],
    middle: [0, 0.4, 1.1, 0.9, 0.6, 0],
    long: [0, 0.9, 1.1, 1.1, 1.1, 1],
  },
  expert: {
    two: [1.4, 1.3, 0.8, 0, 0, 0],
    three: [1.3, 1.2, 0.7, 0, 0, 0],
    heavy: [1.2, 1.2, 0.9, 0.5, 0, 0],
    vowels: [1.2, 1.2, 0.9, 0.6, 0, 0],
    four: [1.2, 1.1, 0.7, 0, 0, 0],
    middle: [0.7, 1.1, 0.9, 0.6, 0, 0],
    long: [0.7, 1.1, 1.1, 1, 0.9, 0.9],
  },
};

/** Whether a player of this level could have seen the word that a play makes alongside its own. */
export function isFairCrossWord(word: string, level: Level, lexicon: Lexicon): boolean {
  return lexicon.commonness(word) >= RAREST_CROSS_WORD[level];
}

/** How good a card the word makes for a player of this level: 0 for none, about 1 for a good one. */
export function lessonWeight(word: string, level: Level, ruleset: Ruleset, lexicon: Lexicon): number {
  if (word.length > ruleset.rackSize + 1) return 0;
  const kind = kindOf(word, ruleset);
  const commonness = lexicon.commonness(word);
  let weight = WEIGHTS[level][kind]?.[commonness] ?? 0;
  if (weight === 0 || !lexicon.isWholesome(word)) return 0;
  const isRareAndLong = kind === 'long' && commonness <= COMMONNESS.rare;
  if (isRareAndLong && level !== 'expert' && likelihood(word, ruleset) < LIKELY_RACK) return 0;
  if (lexicon.definitions(word).length === 0) weight *= level === 'expert' ? 0.7 : 0;
  if (lexicon.isInflection(word)) {
    if (commonness === COMMONNESS.obscure && level !== 'expert') return 0;
    weight *= kind === 'long' ? 0.85 : 0.5;
  }
  if (word.length > ruleset.rackSize) weight *= 0.8;
  // A heavy tile is rare in the bag, but comes to a player every other game and has few words.
  return heavyTilesOf(word, ruleset).length > 0 && kind !== 'long' ? weight : weight * likelihood(word, ruleset);
}

function kindOf(word: string, ruleset: Ruleset): Kind {
  if (word.length >= ruleset.rackSize) return 'long';
  if (word.length === 2) return 'two';
  if (heavyTilesOf(word, ruleset).length > 0) return 'heavy';
  if (word.length === 3) return 'three';
  // A word that is mostly vowels fixes the commonest bad rack.
  if (word.replace(/[^AEIOU]/g, '').length > word.length / 2) return 'vowels';
  return word.length === 4 ? 'four' : 'middle';
}

/** About 1 for letters that are often drawn together, falling to 0.5 for rare or repeated ones. */
function likelihood(word: string, ruleset: Ruleset): number {
  let logWays = 0;
  for (const [index, letter] of [...word].entries()) {
    const before = word.slice(0, index).split(letter).length - 1;
    logWays += Math.log(Math.max(0.5, (ruleset.tiles[letter]?.count ?? 0) - before) / (before + 1));
  }
  const waysPerLetter = Math.exp(logWays / word.length);
  const meanCount = fullBag(ruleset).length / Object.keys(ruleset.tiles).length;
  return Math.max(0.5, Math.sqrt(waysPerLetter / (1.5 * meanCount)));
}

/** The letters of a word that players dread being left with: in English, J, Q, X and Z. */
export function heavyTilesOf(word: string, ruleset: Ruleset): string[] {
  return [...word].filter((letter) => tileValue(ruleset, letter) >= HEAVY_TILE_VALUE);
}
