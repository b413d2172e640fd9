import type { PlacedTile } from '../../crossword/board.ts';
import type { FoundPlay } from './found-play.ts';
import type { Lanes } from './lanes.ts';
import { EMPTY } from './tile-codes.ts';

/** The `count` tiles that a play puts down. Knowing how many saves most of the memory of a long list of plays. */
export function placedTiles(lanes: Lanes, { start, word }: FoundPlay, count: number): PlacedTile[] {
  const { x, y, across } = lanes.placeOf(start);
  const tiles = new Array<PlacedTile>(count);
  for (let offset = 0, index = 0; index < count; offset++) {
    if (lanes.tiles[start + offset] !== EMPTY) continue;
    tiles[index++] = { x: across ? x + offset : x, y: across ? y : y + offset, letter: word[offset]! };
  }
  return tiles;
}

/** Whether the main word and every cross-word, in upper case, pass a test. */
export function formsOnly(lanes: Lanes, { start, word }: FoundPlay, allowsWord: (word: string) => boolean): boolean {
  if (!allowsWord(word.toUpperCase())) return false;
  for (let square = start; square < start + word.length; square++) {
    if (lanes.tiles[square] !== EMPTY || lanes.crossLength[square] === 0) continue;
    const gap = lanes.twins[square]!;
    const before = lanes.codes.spell(lanes.tiles, lanes.runStart(gap), gap - 1);
    const after = lanes.codes.spell(lanes.tiles, gap + 1, lanes.runEnd(gap));
    if (!allowsWord((before + word[square - start] + after).toUpperCase())) return false;
  }
  return true;
}
