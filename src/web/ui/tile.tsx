import type { CSSProperties, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './tile.module.css';

export type TileTone = 'plain' | 'fresh' | 'good' | 'bad' | 'empty';

interface TileProps {
  readonly letter: string;
  readonly points?: number;
  /** A blank standing for its letter. It has a ring where the points would be. */
  readonly blank?: boolean;
  readonly tone?: TileTone;
  /** A CSS length. Without it, the tile takes the `--tile-size` of whatever holds it. */
  readonly size?: string;
  readonly className?: string;
}

function sized(size: string | undefined): CSSProperties | undefined {
  return size ? ({ '--tile-size': size } as CSSProperties) : undefined;
}

export function Tile({ letter, points, blank, tone = 'plain', size, className }: TileProps): ReactNode {
  return (
    <span
      className={classNames(styles.tile, className)}
      style={sized(size)}
      data-tone={tone}
      data-points={blank ? undefined : points}
      data-blank={blank || undefined}
    >
      {letter}
    </span>
  );
}

/** A word or a set of letters as a row of tiles, which a screen reader takes as one thing. */
export function TileWord(props: { word: string; size?: string; tone?: TileTone; label?: string }): ReactNode {
  const { word, size, tone, label = word } = props;
  return (
    <span role="img" aria-label={label} className={styles.word} style={sized(size)}>
      {[...word.toUpperCase()].map((letter, place) => (
        <Tile key={place} letter={letter} tone={tone} />
      ))}
    </span>
  );
}
