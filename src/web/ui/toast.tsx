import { type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import styles from './toast.module.css';

interface ToastOptions {
  readonly tone?: 'plain' | 'good' | 'bad';
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Toast extends ToastOptions {
  readonly message: string;
}

const SHOWN_MS = 5000;
const listeners = new Set<() => void>();
let current: Toast | undefined;
let timer: number | undefined;

function show(next: Toast | undefined): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says something briefly, on screen and to screen readers, in place of whatever was said before. */
export function toast(message: string, options: ToastOptions = {}): void {
  window.clearTimeout(timer);
  timer = window.setTimeout(() => show(undefined), options.action ? 2 * SHOWN_MS : SHOWN_MS);
  show({ message, ...options });
}

export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => current);
  const ref = useRef<HTMLDivElement>(null);

  // As a popover it lies above an open dialog. Browsers without popovers show it as an ordinary element.
  useLayoutEffect(() => {
    const element = ref.current;
    if (!shown || !element?.showPopover) return;
    element.showPopover();
    return () => element.hidePopover();
  }, [shown]);

  return (
    <div role="status">
      {shown && (
        <div ref={ref} popover="manual" className={styles.toast} data-tone={shown.tone}>
          {shown.message}
          {shown.action && (
            <button
              type="button"
              onClick={() => {
                show(undefined);
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
