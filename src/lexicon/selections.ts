import type { Lexicon } from './lexicon.ts';

export interface LikeliestWords {
  readonly length: number;
  readonly count: number;
  /** How many of each letter the bag holds. */
  readonly tileCounts: Readonly<Record<string, number>>;
}

export function twoLetterWords(lexicon: Lexicon): string[] {
  return lexicon.matching('??');
}

/** The words with a Q and no U, shortest first. */
export function qWithoutU(lexicon: Lexicon): string[] {
  const words = lexicon.matching('*Q*').filter((word) => !word.includes('U'));
  return wholesome(lexicon, words).sort((a, b) => a.length - b.length);
}

/** The words whose letters are most often drawn from a full bag, blanks aside. The likeliest come first. */
export function likeliestWords(lexicon: Lexicon, { length, count, tileCounts }: LikeliestWords): string[] {
  return wholesome(lexicon, lexicon.matching('?'.repeat(length)))
    .map((word) => ({ word, ways: waysToDraw(word, tileCounts) }))
    .filter(({ ways }) => ways > 0)
    .sort((a, b) => b.ways - a.ways)
    .slice(0, count)
    .map(({ word }) => word);
}

/** The number of different handfuls of tiles that spell the word: a product of binomial coefficients. */
function waysToDraw(word: string, tileCounts: LikeliestWords['tileCounts']): number {
  const taken = new Map<string, number>();
  let ways = 1;
  for (const letter of word) {
    const before = taken.get(letter) ?? 0;
    ways = (ways * ((tileCounts[letter] ?? 0) - before)) / (before + 1);
    taken.set(letter, before + 1);
  }
  return ways;
}

function wholesome(lexicon: Lexicon, words: readonly string[]): string[] {
  return words.filter((word) => lexicon.isWholesome(word));
}
