/** What one game showed of a player's words. A word is listed once for each turn on which it was so. */
export interface GameWords {
  /** Cross-words included. */
  readonly played: readonly string[];
  /** Each would plainly have paid, and was the only doubtful word of its play. */
  readonly passedUp: readonly string[];
}

/** All that tells which words a player knows. It is plain data, so it can be sent to a worker. */
export interface WordRecord {
  /** Every word that they have played, cross-words included. */
  readonly played: readonly string[];
  /** The sorted letters of each word card that they have. A card teaches every anagram. */
  readonly cards: readonly string[];
  /** Their latest games, newest first. */
  readonly games: readonly GameWords[];
}

/** Of a newcomer, who is taken to know the everyday words. */
export const NO_RECORD: WordRecord = { played: [], cards: [], games: [] };
