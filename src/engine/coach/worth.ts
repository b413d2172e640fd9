import { standard } from '../../crossword/ruleset.ts';
import { alphabetOf } from '../../crossword/tiles.ts';
import type { Stage, Tally } from './measure-worth.ts';
import { LETTER_WEIGHTS, MEASURED_WORTH } from './standard-worth.ts';

// A word's worth is the points a game between always thinking of it and never doing so.

export type Worth = Readonly<Record<Stage, number>>;
/** The words of a list that are worth most. Any other is valued by its letters. */
export type WorthTable = ReadonlyMap<string, Worth>;

/** For words of one length, worth is about `scale`, times a factor for each letter and one for each repeat of a letter. */
export interface LetterWeights {
  readonly scale: number;
  readonly repeat: number;
  /** In the order of the standard tiles' alphabet. */
  readonly letters: readonly number[];
}

/** In points a game. A table leaves out what is worth less at both stages. */
const LEAST_LISTED = 0.04;
/**
 * The points that must hang on a word before what was measured counts as much as what was expected, for words of 2 to
 * 8 letters. A long word comes seldom and then brings much, so a few games say little of it.
 */
const POINTS_TO_TRUST = [20, 25, 35, 60, 90, 250, 300];
export const LONGEST_VALUED = POINTS_TO_TRUST.length + 1;

const ALPHABET = alphabetOf(standard);

let shipped: WorthTable | undefined;

/** Measured with the shipped words. It serves for any list until that has a table of its own. */
export function shippedWorth(): WorthTable {
  shipped ??= parseWorth(MEASURED_WORTH);
  return shipped;
}

/** In points a game, for a word in upper case. `progress` runs from 0, for a novice, to 1, for a club player. */
export function worthOf(word: string, table: WorthTable = shippedWorth(), progress = 1): number {
  const { novice, club } = worthAtEachStage(word, table);
  return novice + progress * (club - novice);
}

export function worthAtEachStage(word: string, table: WorthTable = shippedWorth()): Worth {
  return table.get(word) ?? worthByLetters(word, LETTER_WEIGHTS);
}

/** `weights` are by length, from two letters up. */
export function worthByLetters(word: string, weights: Readonly<Record<Stage, readonly LetterWeights[]>>): Worth {
  return { novice: weigh(word, weights.novice[word.length - 2]), club: weigh(word, weights.club[word.length - 2]) };
}

export function weigh(word: string, weights: LetterWeights | undefined): number {
  if (!weights) return 0;
  let worth = weights.scale * weights.repeat ** repeatsIn(word);
  for (const letter of word) worth *= weights.letters[ALPHABET.indexOf(letter)] ?? 0;
  return worth;
}

export function repeatsIn(word: string): number {
  return word.length - new Set(word).size;
}

/** A table from self-play. Each measurement is drawn towards what was expected, the further the less it rests on. */
export function smoothedWorth(
  words: readonly string[],
  tallies: Readonly<Record<Stage, Tally>>,
  expectedOf: (word: string) => Worth,
): WorthTable {
  const table = new Map<string, Worth>();
  for (const word of words.filter(({ length }) => length >= 2 && length <= LONGEST_VALUED)) {
    const expected = expectedOf(word);
    const trust = POINTS_TO_TRUST[word.length - 2]!;
    const at = (stage: Stage): number =>
      ((tallies[stage].points.get(word) ?? 0) + trust) / (tallies[stage].games + trust / expected[stage]);
    const worth = { novice: at('novice'), club: at('club') };
    if (Math.max(worth.novice, worth.club, expected.novice, expected.club) >= LEAST_LISTED) table.set(word, worth);
  }
  return table;
}

/** Entries such as `QI:9120:8400`, in thousandths of a point. */
export function formatWorth(table: WorthTable): string {
  const thousandths = (points: number): number => Math.round(points * 1000);
  return [...table].map(([word, { novice, club }]) => `${word}:${thousandths(novice)}:${thousandths(club)}`).join(' ');
}

export function parseWorth(text: string): WorthTable {
  const entries = [...text.matchAll(/(\S+):(\d+):(\d+)/g)];
  return new Map(entries.map(([, word, novice, club]) => [word!, { novice: +novice! / 1000, club: +club! / 1000 }]));
}
