import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLiveEvent } from '../api/live.ts';
import { Definition } from '../ui/definition.tsx';
import { TileWord } from '../ui/tile.tsx';
import styles from './keeping.module.css';
import { keptWordsChanged, useLatestKept } from './kept-queries.ts';

const SHOWN = 5;

export function JustKept(): ReactNode {
  const { data } = useLatestKept();
  useLiveEvent('words-kept', keptWordsChanged);
  // Showing a refused word here, with nothing to mark it, would teach it.
  const words = data?.words.filter(({ source }) => source !== 'refused' && source !== 'mixed-in').slice(0, SHOWN);
  if (!words?.length) return null;
  return (
    <section aria-label="Just kept" className={styles.justKept}>
      <div className="row spread">
        <h2>Just kept</h2>
        <Link href="/kept-words">All kept words</Link>
      </div>
      <ul className="panel plain-list">
        {words.map(({ id, word, meaning }) => (
          <li key={id}>
            <TileWord word={word} size={`min(1.55rem, ${70 / word.length}vw)`} />
            <span className="muted small">{meaning && <Definition text={meaning} />}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
