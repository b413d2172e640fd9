import type { Ruleset } from '../../crossword/ruleset.ts';
import { tileValue } from '../../crossword/tiles.ts';

const LEAST_VALUE = 8;

/** The letters of a word that players dread being left with: in English, J, Q, X and Z. */
export function heavyTilesOf(word: string, ruleset: Ruleset): string[] {
  return [...word].filter((letter) => tileValue(ruleset, letter) >= LEAST_VALUE);
}
