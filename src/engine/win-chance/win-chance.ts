import type { PositionSetup } from '../../crossword/position.ts';
import { SWINGS } from './standard-swings.ts';

/** How far the player to move is ahead of the next. */
export function leadOf({ scores }: PositionSetup): number {
  return scores[0]! - scores[1]!;
}

/**
 * The chance that the player to move wins a game of two, with nothing known of either rack. What is known, such as the
 * worth of the tiles that each kept, belongs in the lead.
 */
export function winChance(lead: number, bagSize: number): number {
  const [edge, scale] = SWINGS[Math.min(bagSize, SWINGS.length - 1)]!;
  return 1 / (1 + Math.exp(-(lead + edge) / scale));
}
