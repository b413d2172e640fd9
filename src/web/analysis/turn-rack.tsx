import type { ReactNode } from 'react';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { RackTileFace, tileName } from '../draft/rack-tile-face.tsx';
import styles from './analysis.module.css';

/** The tiles that a player held, to look at. */
export function TurnRack({ ruleset, rack }: { ruleset: Ruleset; rack: string }): ReactNode {
  return (
    <div role="img" aria-label={`Rack: ${[...rack].map(tileName).join(', ') || 'unknown'}`} className={styles.rack}>
      {[...rack].map((tile, place) => (
        <RackTileFace key={place} ruleset={ruleset} tile={tile} />
      ))}
    </div>
  );
}
