/** What one game showed of a player's words. Each is listed once, as one blind spot may last for many turns. */
export interface GameWords {
  /** Cross-words included. */
  readonly played: readonly string[];
  /** Each would plainly have paid, in a play whose other words were within their reach. */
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

/** Enough to tell what a player knows, and few enough to follow what they learn. */
export const GAMES_IN_RECORD = 30;

/** Of a newcomer, who is taken to know the everyday words. */
export const NO_RECORD: WordRecord = { played: [], cards: [], games: [] };
