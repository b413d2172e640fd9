import { type ReactNode, useState } from 'react';
import { type Board as Letters, withTiles } from '../../crossword/board.ts';
import type { ReviewedMove } from '../../engine/review/review.ts';
import type { ReviewDetails } from '../../server/api/keeping/schemas.ts';
import { Board } from '../board/board.tsx';
import { boardTiles, markedTiles } from '../board/board-tiles.ts';
import type { Mark } from '../board/squares.ts';
import { MeaningDialog, wordsAt } from '../game/meaning-dialog.tsx';
import styles from './review.module.css';

interface ReviewBoardProps {
  readonly details: ReviewDetails;
  readonly board: Letters;
  /** Drawn on top of the board, if it is a play. */
  readonly move: ReviewedMove | undefined;
  readonly mark: Mark;
}

/** A position with one move on it. Picking a word shows its meaning, and offers to keep it. */
export function ReviewBoard({ details, board, move, mark }: ReviewBoardProps): ReactNode {
  const { ruleset } = details.review;
  const [words, setWords] = useState<string[]>([]);
  const placed = move?.kind === 'play' ? move.tiles : [];
  const last = placed.at(-1);
  return (
    <div className={styles.board}>
      <Board
        premiums={ruleset.premiums}
        tiles={[...boardTiles(ruleset, board), ...markedTiles(ruleset, placed, mark)]}
        score={last && move ? { ...last, points: move.score } : null}
        onPick={(square) => setWords(wordsAt(withTiles(board, placed), square))}
      />
      {words.length > 0 && <MeaningDialog on="reviews" id={details.id} words={words} onClose={() => setWords([])} />}
    </div>
  );
}
