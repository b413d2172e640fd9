import { BLANK, type Tile } from '../search/tile-codes.ts';

/** 32 scattered bits, different for each number. */
export function scatter(fact: number): number {
  let bits = Math.imul(fact + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A square's two twins give a tile two independent keys. */
export function tileKey(square: number, tile: Tile): number {
  return scatter(square * 2 * BLANK + tile);
}
