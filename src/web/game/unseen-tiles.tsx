import type { ReactNode } from 'react';
import { counted } from '../../core/text.ts';
import type { GameView } from '../../crossword/view.ts';
import { tileName } from '../draft/rack-tile-face.tsx';
import { Tile } from '../ui/tile.tsx';
import styles from './panels.module.css';

/** The tiles that are neither on the board nor on the viewer's rack. */
export function UnseenTiles({ view: { ruleset, unseen, bagSize } }: { view: GameView }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div tabIndex={0} className={styles.unseen}>
      <p className="muted small">
        {counted(unseen.length, 'tile')} unseen: {bagSize} in the bag, {unseen.length - bagSize} on other racks.
      </p>
      <ul>
        {Object.keys(ruleset.tiles).map((tile) => {
          const count = unseen.split(tile).length - 1;
          return (
            <li key={tile} data-gone={count === 0 || undefined}>
              <span role="img" aria-label={tileName(tile)}>
                <Tile letter={tile} />
              </span>
              {count}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
