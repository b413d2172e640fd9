import { ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Play } from '../../crossword/placement.ts';
import { IconButton } from '../ui/button.tsx';
import styles from './draft.module.css';
import type { Drafting } from './use-draft.ts';

function Formed({ play }: { play: Play }): ReactNode {
  const bonus = play.words.reduce((left, { score }) => left - score, play.score);
  const parts = play.words.map(({ word, score }) => `${word} ${score}`);
  if (bonus > 0) parts.push(`all tiles ${bonus}`);
  return (
    <strong className={styles.formed}>
      {parts.join(' + ')}
      {parts.length > 1 && ` = ${play.score}`}
    </strong>
  );
}

interface PreviewProps {
  readonly drafting: Drafting;
  /** Why the move was turned down. It takes the place of the score. */
  readonly refusal?: string | undefined;
  /** What to say while no tile is down. */
  readonly children?: ReactNode;
}

/** The line between board and rack: the words formed and their scores, or what keeps the tiles from being a play. */
export function Preview({ drafting, refusal, children }: PreviewProps): ReactNode {
  const { draft, preview, magnifies, setMagnifies } = drafting;

  function message(): ReactNode {
    if (refusal) return <strong className={styles.refusal}>{refusal}</strong>;
    if (preview) return preview.ok ? <Formed play={preview.value} /> : preview.refusal.message;
    if (draft.held !== null) return 'Now choose its square.';
    if (draft.cursor) return `Add tiles ${draft.across ? 'across' : 'down'}, or choose the arrow to turn it.`;
    return children;
  }

  return (
    <div className={styles.preview}>
      <p role="status">{message()}</p>
      {magnifies !== null && draft.spot && (
        <IconButton
          icon={magnifies ? ZoomOut : ZoomIn}
          label={magnifies ? 'Show the whole board' : 'Magnify the board'}
          onClick={() => setMagnifies(!magnifies)}
        />
      )}
    </div>
  );
}
