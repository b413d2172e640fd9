import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { Square } from '../../crossword/board.ts';

/** How many squares a close-up shows from edge to edge: 44 pixels each on a screen 360 wide. */
export const CLOSE_UP_SQUARES = 7.9;

/** Squares kept in sight around the one being worked on, so that the next is always within reach. */
const MARGIN = 1.3;

/** Scrolls a magnified board. It grows around the square, which so stays under the finger, and then follows it. */
export function useCloseUp(size: number, square: Square | null | undefined): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const wasClose = useRef(false);
  const { x, y } = square ?? {};

  useLayoutEffect(() => {
    const view = ref.current;
    const opening = !wasClose.current;
    wasClose.current = x !== undefined;
    if (!view || x === undefined || y === undefined) return;
    const side = view.scrollWidth / size;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;

    if (opening) {
      const [left, top] = [(x + 0.5) / size, (y + 0.5) / size];
      const hidden = view.scrollWidth - view.clientWidth;
      view.scrollTo(left * hidden, top * hidden);
      const transformOrigin = `${left * 100}% ${top * 100}%`;
      const frames = [CLOSE_UP_SQUARES / size, 1].map((scale) => ({ transform: `scale(${scale})`, transformOrigin }));
      if (!still) view.firstElementChild?.animate(frames, { duration: 180, easing: 'ease-out' });
      return;
    }
    const follow = (scrolled: number, place: number): number =>
      Math.min(Math.max(scrolled, (place + 1 + MARGIN) * side - view.clientWidth), (place - MARGIN) * side);
    view.scrollTo({
      left: follow(view.scrollLeft, x),
      top: follow(view.scrollTop, y),
      behavior: still ? 'instant' : 'smooth',
    });
  }, [size, x, y]);

  return ref;
}
