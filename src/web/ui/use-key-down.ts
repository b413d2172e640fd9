import { useEffect, useEffectEvent } from 'react';

/** Hears every key pressed on the page, wherever the focus is. */
export function useKeyDown(handler: (event: KeyboardEvent) => void, { capture = false } = {}): void {
  const onKeyDown = useEffectEvent(handler);
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, capture);
    return () => window.removeEventListener('keydown', onKeyDown, capture);
  }, [capture]);
}

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
