import type { ReactNode } from 'react';
import { describeEmptyDay, describeHeld, type HeldCounts } from '../../cards/held-back.ts';
import type { DeckView } from '../../contract/decks.ts';
import { counted } from '../../core/text.ts';
import styles from './due-counts.module.css';

const QUEUES = [
  ['new', 'new'],
  ['learning', 'learning'],
  ['review', 'to review'],
] as const;

export function DueCounts({ counts }: Pick<DeckView, 'counts'>): ReactNode {
  return (
    <p className={styles.counts}>
      {QUEUES.filter(([queue]) => counts[queue] > 0).map(([queue, words]) => (
        <span key={queue} data-queue={queue}>
          <b>{counts[queue]}</b> {words}{' '}
        </span>
      ))}
    </p>
  );
}

/** What is left today, and what a setting holds back. `children` go between the two. */
export function TodayHeading({
  due,
  held,
  children,
}: {
  due: number;
  held: HeldCounts;
  children?: ReactNode;
}): ReactNode {
  const heldBack = describeHeld(held);
  return (
    <div>
      <h2>{due > 0 ? `${counted(due, 'card')} for today` : describeEmptyDay(held)}</h2>
      {children}
      {heldBack && <p className="muted small">{heldBack}</p>}
    </div>
  );
}
