import { useState } from 'react';
import type { Result } from '../../core/refusal.ts';
import {
  EMPTY,
  isOnBoard,
  letterAt,
  type PlacedTile,
  rackTilesOf,
  type Square,
  step,
  withTiles,
} from '../../crossword/board.ts';
import { scorePlay } from '../../crossword/placement.ts';
import { standard } from '../../crossword/ruleset.ts';
import { BLANK, withoutTiles } from '../../crossword/tiles.ts';
import { sameSquare } from '../board/squares.ts';
import { type Proposal, proposalOf, readMove } from './typed-move.ts';
import type { Bench } from './use-bench.ts';
import { setUp } from './work.ts';

type Cursor = Square & { readonly across: boolean };

/** A move in the making is either tiles written on the board or the text in the box, whichever was touched last. */
interface Writing {
  readonly cursor: Cursor | null;
  readonly tiles: readonly PlacedTile[];
  readonly text: string;
  /** The next letter is a blank. */
  readonly blank: boolean;
}

export interface Pen extends Writing {
  readonly proposal: Result<Proposal> | undefined;
  /** Moves the cursor to a square, or turns it if it is there. */
  readonly pick: (square: Square) => void;
  readonly moveTo: (square: Square) => void;
  readonly write: (letter: string, asBlank: boolean, from?: Square) => void;
  readonly erase: () => void;
  readonly toggleBlank: () => void;
  readonly setText: (text: string) => void;
  readonly lift: () => void;
  readonly clear: () => void;
}

const CLEAN: Writing = { cursor: null, tiles: [], text: '', blank: false };

/** Writes on the board: a move to try, or while `isSettingUp` the position itself. */
export function usePen(bench: Bench, isSettingUp: boolean): Pen {
  const { work, moment, seat, rack, at } = bench;
  const { board } = moment;
  const place = isSettingUp ? 'set-up' : `${at} ${seat} ${board}`;
  const [stored, store] = useState({ ...CLEAN, place });
  if (stored.place !== place) store({ ...CLEAN, place });
  const now = stored.place === place ? stored : CLEAN;
  const { cursor, tiles, text } = now;
  const set = (change: Partial<Writing>): void => store({ ...now, ...change, place });
  const across = cursor?.across ?? true;
  const cursorAt = ({ x, y }: Square): Cursor => ({ x, y, across });
  const putDown = (tile: PlacedTile): void => bench.change(setUp(work, { board: withTiles(board, [tile]) }));

  /** Past the edge the cursor is not drawn, but still says where to erase from. */
  function nextFree(from: Square, laid: readonly PlacedTile[]): Square {
    const taken = withTiles(board, laid);
    let square = from;
    while (letterAt(taken, square)) square = step(square, across, 1);
    return square;
  }

  function write(letter: string, asBlank: boolean, from: Square | null = cursor): void {
    const start = cursor ?? from;
    if (!start) return;
    const { x, y } = isSettingUp ? start : nextFree(start, tiles);
    if (!isOnBoard(board, { x, y })) return;
    const left = rack.length >= (moment.rackSizes[seat] ?? 0) ? (withoutTiles(rack, rackTilesOf(tiles)) ?? '') : '';
    const needsBlank = !isSettingUp && !left.includes(letter) && left.includes(BLANK);
    const tile = { x, y, letter: asBlank || now.blank || needsBlank ? letter.toLowerCase() : letter };
    if (isSettingUp) putDown(tile);
    const laid = isSettingUp ? [] : [...tiles, tile];
    set({
      tiles: laid,
      text: '',
      blank: false,
      cursor: cursorAt(isSettingUp ? step(tile, across, 1) : nextFree(tile, laid)),
    });
  }

  function erase(): void {
    if (!isSettingUp) {
      const last = tiles.at(-1);
      if (last) set({ tiles: tiles.slice(0, -1), cursor: cursorAt(last) });
    } else if (cursor) {
      const square = letterAt(board, cursor) ? cursor : step(cursor, across, -1);
      if (letterAt(board, square)) putDown({ ...square, letter: EMPTY });
      if (isOnBoard(board, square)) set({ cursor: cursorAt(square) });
    }
  }

  function proposal(): Result<Proposal> | undefined {
    if (text.trim()) return readMove(text, moment, seat, rack);
    return tiles.length > 0 ? proposalOf(scorePlay(standard, board, { tiles })) : undefined;
  }

  return {
    ...now,
    proposal: proposal(),
    pick: (square) => set({ cursor: { ...cursorAt(square), across: sameSquare(cursor, square) ? !across : across } }),
    moveTo: (square) => set({ cursor: cursorAt(square) }),
    write,
    erase,
    toggleBlank: () => set({ blank: !now.blank }),
    setText: (typed) => set({ ...CLEAN, text: typed }),
    lift: () => set({ cursor: null, blank: false }),
    clear: () => set(CLEAN),
  };
}
