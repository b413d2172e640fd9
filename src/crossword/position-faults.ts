import { type Refusal, refusalOf } from '../core/refusal.ts';
import {
  type Board,
  boardSize,
  letterAt,
  type PlacedTile,
  type Square,
  squareName,
  step,
  tilesOnBoard,
} from './board.ts';
import type { Ruleset } from './ruleset.ts';
import { alphabetOf, BLANK, fullBag, missingTiles, tileOf } from './tiles.ts';

interface Layout {
  readonly ruleset: Ruleset;
  readonly board: Board;
  readonly racks: readonly string[];
}

/** One reason why no game could reach a position, and where to look. */
export interface PositionFault {
  readonly refusal: Refusal<'impossible-position'>;
  readonly squares: readonly Square[];
  /** The places, among the position's racks, of those that have a part in it. */
  readonly racks: readonly number[];
}

/** Every reason at once. It is stricter than `checkPosition`, which lets a lone tile pass. No word is checked. */
export function positionFaults(layout: Layout): PositionFault[] {
  const { ruleset, board } = layout;
  const faults = tileFaults(layout);
  const squares = tilesOnBoard(board);
  if (ruleset.placement !== 'connected' || squares.length === 0) return faults;
  const centre = centreOf(ruleset);
  const square = squareName(centre);
  if (!letterAt(board, centre)) {
    // With nothing to be joined to, every tile would be blamed.
    const others = faults.filter(({ refusal }) => refusal.reason !== 'island');
    return [{ refusal: refusalOf('impossible-position/centre', { square }), squares: [centre], racks: [] }, ...others];
  }
  if (squares.length > 1) return faults;
  return [{ refusal: refusalOf('impossible-position/lone-tile', { square }), squares, racks: [] }, ...faults];
}

/** The faults that leave a position unfit to search. */
export function tileFaults({ ruleset, board, racks }: Layout): PositionFault[] {
  const placed = tilesOnBoard(board);
  const racksThat = (fits: (rack: string) => boolean): number[] => racks.flatMap((rack, at) => (fits(rack) ? at : []));
  const overfull = racksThat((rack) => rack.length > ruleset.rackSize).map((at) => ({
    refusal: refusalOf('impossible-position/rack', { rack: racks[at] ?? '', max: ruleset.rackSize }),
    squares: [],
    racks: [at],
  }));

  const alphabet = alphabetOf(ruleset);
  const isLetter = ({ letter }: PlacedTile): boolean => (alphabet + alphabet.toLowerCase()).includes(letter);
  const isTile = (tile: string): boolean => (alphabet + BLANK).includes(tile);
  const [strays, held] = [placed.filter((tile) => !isLetter(tile)), [...racks.join('')]];
  const strangers = new Set([...strays.map(({ letter }) => letter), ...held.filter((tile) => !isTile(tile))]);
  const unknown = [...strangers].map((tile) => ({
    refusal: refusalOf('impossible-position/tile', { tile }),
    squares: strays.filter(({ letter }) => letter === tile),
    racks: isTile(tile) ? [] : racksThat((rack) => rack.includes(tile)),
  }));

  const islands = (ruleset.placement === 'connected' ? islandsOf(board, centreOf(ruleset)) : []).map((squares) => ({
    refusal: refusalOf('impossible-position/island', { square: squareName(squares[0]) }),
    squares,
    racks: [],
  }));

  const known = placed.filter(isLetter);
  const used = [...known.map(({ letter }) => tileOf(letter)), ...held.filter(isTile)].join('');
  const surplus = [...new Set(missingTiles(fullBag(ruleset), used))].map((tile) => ({
    refusal: refusalOf('impossible-position/too-many', { tile, max: ruleset.tiles[tile]?.count ?? 0 }),
    squares: known.filter(({ letter }) => tileOf(letter) === tile),
    racks: racksThat((rack) => rack.includes(tile)),
  }));
  return [...overfull, ...unknown, ...islands, ...surplus];
}

function centreOf(ruleset: Ruleset): Square {
  const middle = Math.floor(boardSize(ruleset) / 2);
  return { x: middle, y: middle };
}

/** The groups of touching tiles that no chain joins to the centre, each led by its first tile in reading order. */
function islandsOf(board: Board, centre: Square): [Square, ...Square[]][] {
  const seen = new Set<string>();
  const groupAt = (square: Square): Square[] => {
    if (!letterAt(board, square) || seen.has(squareName(square))) return [];
    seen.add(squareName(square));
    const neighbours = [-1, 1].flatMap((side) => [step(square, true, side), step(square, false, side)]);
    return [square, ...neighbours.flatMap(groupAt)];
  };
  groupAt(centre);
  return tilesOnBoard(board)
    .map(groupAt)
    .filter((group): group is [Square, ...Square[]] => group.length > 0);
}
