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
    if (count > 0) ref.current?.scrollTo(0, ref.current.scrollHeight);
  }, [count]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol ref={ref} tabIndex={0} aria-label={label} aria-live={live ? 'polite' : undefined} className={styles.list}>
      {children}
    </ol>
  );
}
