import { type ReactNode, useEffect, useRef } from 'react';
import styles from './panels.module.css';

interface ScrollListProps {
  readonly label: string;
  /** Grows with each new entry. */
  readonly count: number;
  /** Whether a screen reader should read new entries out. */
  readonly live?: boolean;
  readonly children: ReactNode;
}

/** A list that scrolls, and keeps its newest entry in sight. */
export function ScrollList({ label, count, live, children }: ScrollListProps): ReactNode {
  const ref = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const list = ref.current;
    if (!list || count === 0) return;
    // An observer reports at once, and again when the result of a game or a phone's keyboard takes room from the list.
    const observer = new ResizeObserver(() => list.scrollTo(0, list.scrollHeight));
    observer.observe(list);
    return () => observer.disconnect();
  }, [count]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol ref={ref} tabIndex={0} aria-label={label} aria-live={live ? 'polite' : undefined} className={styles.list}>
      {children}
    </ol>
  );
}
