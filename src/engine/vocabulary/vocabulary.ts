import { sortTiles } from '../../crossword/tiles.ts';
import { COMMONNESS, type Commonness } from '../../lexicon/commonness.ts';
import { isGraded } from '../../lexicon/graded.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { WordRecord } from './word-record.ts';

/** The share of words that a newcomer knows, by commonness from obscure to basic. */
const NEWCOMER_KNOWS = [0.03, 0.06, 0.2, 0.45, 0.97, 0.995];

/** What a player is judged to know. Words are in upper case. */
export interface Vocabulary {
  /** From 0 to 1. */
  chanceOfKnowing(word: string): number;
  /** They more likely know it than not, and it is not offensive. It suits a search's `allowsWord`. */
  isWithinReach(word: string): boolean;
}

export function vocabularyOf(record: WordRecord, lexicon: Lexicon): Vocabulary {
  const played = new Set(record.played);
  const cards = new Set(record.cards);
  const gradeOf = (word: string): Commonness => (isGraded(lexicon) ? lexicon.commonness(word) : COMMONNESS.everyday);
  const chanceOfKnowing = (word: string): number =>
    played.has(word) || cards.has(sortTiles(word)) ? 1 : NEWCOMER_KNOWS[gradeOf(word)]!;
  return { chanceOfKnowing, isWithinReach: (word) => chanceOfKnowing(word) >= 0.5 && !lexicon.isOffensive(word) };
}
