import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { byteSize } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { Loaded, Notice } from '../ui/states.tsx';
import styles from './storage.module.css';

export function StorageSection(): ReactNode {
  const storage = useQuery({ queryKey: ['storage'], queryFn: () => api.showStorage(), staleTime: 0 });
  return (
    <section className="panel stack">
      <h2>Storage</h2>
      <Loaded query={storage}>
        {({ bytes, limit, parts }) => (
          <>
            <p>
              {limit === null
                ? `You store ${byteSize(bytes)}.`
                : `You store ${byteSize(bytes)} of your ${byteSize(limit)}.`}
            </p>
            {limit !== null && (
              <progress className={styles.gauge} aria-label="Storage used" value={bytes} max={limit} />
            )}
            <p className="muted small">
              {`Decks, with their pictures and reviews, ${byteSize(parts.decks)} · Games ${byteSize(parts.games)} · Uploaded games and saved boards ${byteSize(parts.uploads)}`}
            </p>
            {limit !== null && bytes >= limit && (
              <Notice tone="warn">
                Your storage is full. You can still play, study and export. To add cards, delete a deck first.
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
