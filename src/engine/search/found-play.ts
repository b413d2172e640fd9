import type { Tile } from './tile-codes.ts';

/** Equity is counted in whole hundredths of a point, so that sums are exact and ties are real. */
export const POINT = 100;

/** A play as the searches find it. */
export interface FoundPlay {
  /** The square, in the lanes, of the first letter of the word. */
  readonly start: number;
  /** The whole word, with the tiles that were on the board already. */
  readonly word: readonly Tile[];
  readonly score: number;
  /** The part of the rack that is not played. */
  readonly kept: number;
  /** The score plus the worth of what is kept, in hundredths. */
  readonly equity: number;
}

/** Best first. The order is total, so every search agrees on which of two equal plays comes first. */
export function compareFound(a: FoundPlay, b: FoundPlay): number {
  const difference = b.equity - a.equity || b.score - a.score || a.start - b.start || a.word.length - b.word.length;
  if (difference !== 0) return difference;
  const index = a.word.findIndex((tile, at) => tile !== b.word[at]);
  return index < 0 ? 0 : a.word[index]! - b.word[index]!;
}

/** The tiles from `start` to `end`, both included. A loop is several times faster than `slice` for so few. */
export function copyWord(tiles: Int8Array, start: number, end: number): Tile[] {
  const word = new Array<Tile>(end - start + 1);
  for (let square = start; square <= end; square++) word[square - start] = tiles[square]!;
  return word;
}
