/**
 * A stretch of a lane that a word could fill exactly. Tiles worth `points` score there
 * `fixedScore + times * points + extra`, where `extra` comes from letter premiums and cross-words.
 */
export class Span {
  start = 0;
  end = 0;
  /** How many of its squares are empty. */
  gaps = 0;
  /** A play must use one of these slots of the rack, and one of those: two of the squares allow no others. */
  neededSlots = 0;
  otherNeededSlots = 0;
  /** The anagram key of the tiles that lie there already. */
  key = 0;
  fixedScore = 0;
  times = 0;
  /** `extra` is at most this times the value of the best tile played… */
  extraTimes = 0;
  /** …and at most this, with the best tile that fits on every square. */
  topExtra = 0;
  /** No play here has more equity than this plus the `plainEquity` of its tiles… */
  topGain = 0;
  /** …and so none has more than this. */
  bound = 0;
  /** The next in its band. */
  next: Span | null = null;
}
