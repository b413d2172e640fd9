import { COMMONNESS } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

/**
 * A vocabulary in brief. A board card carries one, so that its next position depends on nothing that changes while
 * the card waits to be answered.
 */
export interface KnownWords {
  /** Every word is known that is at least so common. */
  readonly commonness: number;
  /** So are these rarer ones, of two or three letters, which players learn one by one. */
  readonly short: readonly string[];
}

export function knownWordsOf({ isWithinReach }: Vocabulary, lexicon: Lexicon): KnownWords {
  const sample = lexicon.matching('????').map((word) => ({ word, grade: lexicon.commonness(word) }));
  const knowsMost = (grade: number): boolean => {
    const alike = sample.filter((one) => one.grade === grade);
    return 2 * alike.filter(({ word }) => isWithinReach(word)).length >= alike.length;
  };
  let commonness: number = COMMONNESS.everyday;
  while (commonness > COMMONNESS.obscure && knowsMost(commonness - 1)) commonness--;
  const short = ['??', '???'].flatMap((pattern) => lexicon.matching(pattern));
  return { commonness, short: short.filter((word) => lexicon.commonness(word) < commonness && isWithinReach(word)) };
}

export function isAmong({ commonness, short }: KnownWords, lexicon: Lexicon): (word: string) => boolean {
  const listed = new Set(short);
  return (word) => listed.has(word) || lexicon.commonness(word) >= commonness;
}
