import { type ReactNode, useId, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import styles from './toast.module.css';

interface Toast {
  readonly message: string;
  readonly tone?: 'plain' | 'good' | 'bad';
}

const SHOWN_MS = 5000;
const listeners = new Set<() => void>();
let current: Toast | undefined;
let timer: number | undefined;
/** The ids of the `Toasts` on the page, the uppermost last. */
let places: readonly string[] = [];

function show(next: Toast | undefined): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says something briefly, on screen and to screen readers, in place of whatever was said before. */
export function toast(message: string, options: Pick<Toast, 'tone'> = {}): void {
  window.clearTimeout(timer);
  timer = window.setTimeout(() => show(undefined), SHOWN_MS);
  show({ message, ...options });
}

/** Where toasts appear. Each dialog has its own, since what lies outside an open one is neither read out nor pressed. */
export function Toasts(): ReactNode {
  const id = useId();
  const shown = useSyncExternalStore(subscribe, () => (places.at(-1) === id ? current : undefined));
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    places = [...places, id];
    show(current);
    return () => {
      places = places.filter((place) => place !== id);
      show(current);
    };
  }, [id]);

  // As a popover it is not clipped by a dialog. Browsers without popovers show it as an ordinary element.
  useLayoutEffect(() => {
    const element = ref.current;
    if (!shown || !element?.showPopover) return;
    element.showPopover();
    return () => element.hidePopover();
  }, [shown]);

  return (
    <div aria-live="polite">
      {shown && (
        <div ref={ref} popover="manual" className={styles.toast} data-tone={shown.tone}>
          {shown.message}
        </div>
      )}
    </div>
  );
}
