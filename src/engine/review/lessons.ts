import type { Ruleset } from '../../crossword/ruleset.ts';
import { fullBag, tileValue } from '../../crossword/tiles.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';

export type Level = 'beginner' | 'casual' | 'club' | 'expert';

/** The least equity lost per turn at each level: about halfway between the bots of those strengths. */
const LEVEL_FLOORS = { beginner: 22, casual: 16, club: 5 };

/** A tile worth this much is one that players dread, so any word that sheds it is a lesson. */
const HEAVY_TILE = 8;

type ByCommonness = readonly [
  obscure: number,
  rare: number,
  uncommon: number,
  familiar: number,
  everyday: number,
  basic: number,
];

/**
 * How much there is to learn from a word, by its length and how common it is. A short word teaches only if it is new,
 * since anyone who knows it can see it. A long word teaches even when it is known, since the skill is to find it.
 */
const WEIGHTS: Record<Level, Record<'short' | 'middle' | 'long', ByCommonness>> = {
  beginner: { short: [0, 0, 0, 0, 0, 0], middle: [0, 0, 0, 0, 1, 0.9], long: [0, 0, 0, 0, 0.9, 1] },
  casual: { short: [0, 0.5, 0.8, 0.8, 0, 0], middle: [0, 0, 0, 1, 0.8, 0.6], long: [0, 0, 0, 0.8, 1, 1] },
  club: { short: [1.2, 1.3, 1.2, 0.7, 0, 0], middle: [0, 0.9, 1.1, 0.7, 0.4, 0], long: [0, 0.6, 1, 1, 1, 0.9] },
  expert: { short: [1.3, 1.2, 0.8, 0, 0, 0], middle: [1.1, 1.1, 0.9, 0.5, 0, 0], long: [1, 1, 1, 0.9, 0.8, 0.8] },
};

export function levelOf(equityLostPerTurn: number): Level {
  if (equityLostPerTurn >= LEVEL_FLOORS.beginner) return 'beginner';
  if (equityLostPerTurn >= LEVEL_FLOORS.casual) return 'casual';
  return equityLostPerTurn >= LEVEL_FLOORS.club ? 'club' : 'expert';
}

/** How good a card the word makes for a player of this level: 0 for none, about 1 for a good one. */
export function lessonWeight(word: string, level: Level, ruleset: Ruleset, lexicon: Lexicon): number {
  if (word.length > ruleset.rackSize + 1) return 0;
  const length = word.length <= 3 ? 'short' : word.length < ruleset.rackSize ? 'middle' : 'long';
  const isHeavy = [...word].some((letter) => tileValue(ruleset, letter) >= HEAVY_TILE);
  const row = length === 'short' && isHeavy && level === 'beginner' && word.length === 3 ? 'middle' : length;
  let weight = WEIGHTS[level][row][lexicon.commonness(word)];
  if (weight === 0 || lexicon.isOffensive(word)) return 0;
  if (lexicon.definitions(word).length === 0) weight *= level === 'expert' ? 0.7 : 0;
  if (lexicon.isInflection(word)) weight *= length === 'long' ? 0.85 : 0.5;
  if (word.length > ruleset.rackSize) weight *= 0.8;
  // What counts for a heavy tile is that it comes up in every other game, and has few words.
  return weight * (isHeavy && length !== 'long' ? 1.1 : likelihood(word, ruleset));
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
