import type { Board } from '../../crossword/board.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import type { Adjustment, MoveMade } from '../../crossword/transcript.ts';

export type AnalysedMove = MoveMade & {
  /** `8D WO(R)D`, `exchange QV` or `pass`. */
  readonly notation: string;
  readonly score: number;
  /** In points, on the scale of the turn's `basis`; `null` on a turn that is not judged. */
  readonly equity: number | null;
};

/**
 * What a turn's equities are:
 * - `equity`: the score plus the worth of the tiles kept;
 * - `endgame`: the spread gained from here to the end, with best play on both sides;
 * - `estimate`: the same, from a search that did not finish;
 * - `partial-rack`: none, because the rack is not fully known.
 */
export type Basis = 'equity' | 'endgame' | 'estimate' | 'partial-rack';

export interface AnalysedTurn {
  /** Counted from 1 over all players. */
  readonly number: number;
  readonly seat: number;
  /** Before the move. */
  readonly board: Board;
  readonly rack: string;
  /** The position that the player faced, unless the rack is partial. */
  readonly cgp: string | null;
  readonly basis: Basis;
  readonly played: AnalysedMove;
  /** The play was challenged off, and is judged as a lost turn. */
  readonly withdrawn: boolean;
  /** Words that the play formed and the lexicon lacks. */
  readonly unlistedWords: readonly string[];
  /** The best few moves, the best first. */
  readonly best: readonly AnalysedMove[];
  /** The best play of everyday words, where it beats the move played and is not the best of all. */
  readonly everyday: AnalysedMove | null;
  /** How far the move played fell short of the best; never negative. */
  readonly equityLoss: number | null;
  /** After the move, by seat. */
  readonly totals: readonly number[];
}

export interface KeyTurn {
  readonly number: number;
  /** What was missed, in plain words. */
  readonly text: string;
}

export interface AnalysedPlayer {
  readonly name: string;
  readonly score: number;
  readonly judgedTurns: number;
  /** Summed over the judged turns. */
  readonly equityLoss: number;
  /** Up to three, the costliest first. */
  readonly keyTurns: readonly KeyTurn[];
}

export interface Analysis {
  readonly ruleset: Ruleset;
  readonly players: readonly AnalysedPlayer[];
  readonly turns: readonly AnalysedTurn[];
  /** With the turns, these add up to each player's score. */
  readonly adjustments?: readonly Adjustment[];
  readonly warnings: readonly string[];
}

/** The answer to "try this turn again". */
export interface Attempt {
  readonly move: AnalysedMove;
  /** Against the best move, and then against the one played in the game. */
  readonly verdict: 'best' | 'better' | 'same' | 'worse';
  readonly equityLoss: number;
  readonly isEstimate: boolean;
  /** The verdict in plain words. It does not give the best move away. */
  readonly text: string;
}
