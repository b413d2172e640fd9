import { useLayoutEffect, useRef } from 'react';
import { useLocation } from 'wouter';

/**
 * Does on a change of screen what a page load would: starts at the top, with a screen reader at the new content.
 * After Back, the browser then returns to the place that was left.
 */
export function useFreshStart(): void {
  const [path] = useLocation();
  const shownPath = useRef(path);
  useLayoutEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    window.scrollTo(0, 0);
    const main = document.querySelector('main');
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [path]);
}
