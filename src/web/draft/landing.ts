import type { Square } from '../../crossword/board.ts';
import { cellAt, squareOf } from '../board/squares.ts';
import { type Draft, isFree, takeBack } from './draft.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a dragged tile would come down: on a square, or at a place in the rack. */
export type Landing = { readonly square: Square } | { readonly place: number };

const NEAR = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));

function distanceTo(cell: Element | null, point: Point): number {
  if (!cell) return Number.POSITIVE_INFINITY;
  const { left, top, width, height } = cell.getBoundingClientRect();
  return Math.hypot(left + width / 2 - point.x, top + height / 2 - point.y);
}

/** A tile let go over another slides to the nearest free square beside it. */
export function landingAt(point: Point, draft: Draft, id: number): Landing | null {
  const under = document.elementsFromPoint(point.x, point.y);
  const slot = under.find((element) => element.hasAttribute('data-place'));
  if (slot) return { place: Number(slot.getAttribute('data-place')) };

  const cell = under.find((element) => element.hasAttribute('data-x'));
  const hit = squareOf(cell ?? null);
  if (!cell || !hit) return null;
  const grid = cell.closest('[role=grid]');
  const lifted = takeBack(draft, id);
  const [square] = NEAR.map(({ dx, dy }) => ({ x: hit.x + dx, y: hit.y + dy }))
    .filter((near) => isFree(lifted, near))
    .sort((a, b) => distanceTo(cellAt(grid, a), point) - distanceTo(cellAt(grid, b), point));
  return square ? { square } : null;
}
