import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { CardHtml } from '../../cards/note.ts';
import { classNames } from '../ui/class-names.ts';
import tileStyles from '../ui/tile.module.css';
import styles from './card-face.module.css';

/** A word or two can be large. A paragraph reads better small and from the margin. */
function lengthOf({ length }: string): 'short' | 'medium' | 'long' {
  return length <= 24 ? 'short' : length <= 160 ? 'medium' : 'long';
}

interface FaceProps {
  /** The server's sanitised HTML for one side of a card, and nothing else. */
  readonly html: string;
  /** Plays its first sound when it appears. */
  readonly autoplay?: boolean;
}

export function CardFace({ html, autoplay }: FaceProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const face = ref.current;
    if (!face) return;
    face.innerHTML = html;
    face.dataset.length = lengthOf(face.textContent);
    for (const tile of face.querySelectorAll('.tile')) tile.className = classNames(tileStyles.tile);
    const formulas = face.querySelectorAll<HTMLElement>('.math');
    // If the typesetter cannot be fetched, the TeX stays, and can still be read.
    if (formulas.length > 0) import('./typeset.ts').then(({ typeset }) => formulas.forEach(typeset), ignore);
  }, [html]);

  useLayoutEffect(() => {
    const sound = autoplay ? ref.current?.querySelector('audio') : undefined;
    // A browser may refuse until the page has been touched. The player's own button still works.
    sound?.play().catch(ignore);
    return () => sound?.pause();
  }, [autoplay]);

  return <div ref={ref} dir="auto" className={styles.face} />;
}

function ignore(): void {}

interface SidesProps {
  readonly html: CardHtml;
  readonly turned: boolean;
  readonly autoplay?: boolean;
}

/** A card's question, and once it is turned, its answer. */
export function CardSides({ html, turned, autoplay }: SidesProps): ReactNode {
  return (
    <>
      {!(turned && html.replacesFront) && <CardFace html={html.front} autoplay={autoplay && !turned} />}
      {turned && (
        <div className={classNames(!html.replacesFront && styles.back)}>
          <CardFace html={html.back} autoplay={autoplay} />
        </div>
      )}
    </>
  );
}
