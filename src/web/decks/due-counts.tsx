import type { ReactNode } from 'react';
import type { DeckView } from '../../contract/decks.ts';
import styles from './decks.module.css';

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
