export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Each letter's share of English text, in percent, rounded. */
const SHARES: Readonly<Record<string, number>> = {
  ...{ e: 13, t: 9, a: 8, o: 8, i: 7, n: 7, s: 6, h: 6, r: 6, d: 4, l: 4, c: 3, u: 3 },
  ...{ m: 2, w: 2, f: 2, g: 2, y: 2, p: 2, b: 1, v: 1, k: 1 },
};

/**
 * People guess common letters first, so a word is as easy as its different letters are common, taken together.
 * That makes ELEPHANT easy and JAZZ hard, whatever their lengths suggest.
 */
export function difficultyOf(word: string): Difficulty {
  const share = [...new Set(word.toLowerCase())].reduce((sum, letter) => sum + (SHARES[letter] ?? 0), 0);
  if (share >= 40) return 'easy';
  return share >= 28 ? 'medium' : 'hard';
}
