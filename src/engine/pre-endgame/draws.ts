import { withoutTiles } from '../../crossword/tiles.ts';

/** One way that the unseen tiles may lie. What is in neither `drawn` nor `left` is on the other rack. */
export interface Draw {
  /** What the move draws from the bag, and what it leaves there. */
  readonly drawn: string;
  readonly left: string;
  readonly chance: number;
}

/** Every different draw for a move that takes `count` tiles. Their chances add up to 1. */
export function drawsOf(unseen: string, bagSize: number, count: number): Draw[] {
  const taken = Math.min(count, bagSize);
  return [...handfuls(unseen, taken)].flatMap(([drawn, first]) =>
    [...handfuls(withoutTiles(unseen, drawn)!, bagSize - taken)].map(([left, then]) => ({
      drawn,
      left,
      chance: first * then,
    })),
  );
}

/** Each different order of some tiles. They are equally likely. */
export function ordersOf(tiles: string): string[] {
  if (tiles === '') return [''];
  return [...new Set(tiles)].flatMap((first) => ordersOf(withoutTiles(tiles, first)!).map((rest) => first + rest));
}

/** The chance of each handful of `count` from some sorted tiles. */
function handfuls(tiles: string, count: number): Map<string, number> {
  const choose = (from: number, left: number): string[] =>
    left === 0
      ? ['']
      : [...tiles.slice(from)].flatMap((tile, at) => choose(from + at + 1, left - 1).map((rest) => tile + rest));
  const all = choose(0, count);
  const chances = new Map<string, number>();
  for (const handful of all) chances.set(handful, (chances.get(handful) ?? 0) + 1 / all.length);
  return chances;
}
