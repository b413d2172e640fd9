import type { Square } from '../../crossword/board.ts';
import type { AnalysedMove } from '../analysis/analysis.ts';
import type { Method } from '../outlook.ts';

/** The chances rest on a table that is itself an estimate, so a smaller loss is not worth a word. */
const LEAST_CHANCE_LOST = 0.02;

export interface DeepMove {
  readonly move: AnalysedMove;
  /** The mover's, from 0 to 1. A draw counts as half. */
  readonly winChance: number;
  /** The expected change in the mover's lead. */
  readonly spread: number;
  readonly isExact: boolean;
  /** It is the move that stood in the game. That of a play that was challenged off is a pass. */
  readonly isPlayed: boolean;
  /** How far its chance may lie from that of the move played by luck or by a search cut short. */
  readonly noise: number;
  /** Only a simulated move has it. */
  readonly after: { readonly replyScore: number; readonly fullRackShare: number } | null;
}

/** A square, with the share of draws on which a big reply lands there after each of three moves. */
export interface Danger extends Square {
  readonly afterPlayed: number;
  readonly afterBest: number;
  /** What the board offered as it stood. */
  readonly afterPass: number;
}

/** A turn weighed by the chance of winning, as it is stored, with no sentence in it. */
export interface DeepTurn {
  readonly number: number;
  readonly method: Method;
  /** The mover's, before the move. */
  readonly lead: number;
  readonly bagSize: number;
  /** How many draws a simulation's figures rest on. */
  readonly draws: number;
  /** The best first. The move played is always one of them. */
  readonly moves: readonly DeepMove[];
  /** Where the best move takes the most big replies away. */
  readonly danger: Danger | null;
}

export function playedOn({ moves }: DeepTurn): DeepMove {
  return moves.find(({ isPlayed }) => isPlayed)!;
}

export function bestOn({ moves }: DeepTurn): DeepMove {
  return moves[0]!;
}

/** How much more often a rival wins than the move played. It is 0 unless the difference is beyond doubt. */
export function gainOver(played: DeepMove, rival: DeepMove): number {
  const gain = Math.round((rival.winChance - played.winChance) * 1000) / 1000;
  return Math.abs(gain) > rival.noise && Math.abs(gain) >= LEAST_CHANCE_LOST ? gain : 0;
}

export function chanceLost(turn: DeepTurn): number {
  return gainOver(playedOn(turn), bestOn(turn));
}

/** The costliest first. */
export function mistakesAmong<Turn extends { readonly chanceLost: number }>(turns: readonly Turn[]): Turn[] {
  return turns.filter((turn) => turn.chanceLost > 0).sort((a, b) => b.chanceLost - a.chanceLost);
}
