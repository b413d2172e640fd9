import { ArrowDown, ArrowRight, Check, Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOnBoard, letterAt, type Square } from '../../crossword/board.ts';
import { standard } from '../../crossword/ruleset.ts';
import { alphabetOf, BLANK } from '../../crossword/tiles.ts';
import { Board } from '../board/board.tsx';
import { type BoardTile, boardTiles, markedTiles, sameSquare, squareOf } from '../board/squares.ts';
import { isWithin, useKeyDown } from '../ui/use-key-down.ts';
import { useMediaQuery } from '../ui/use-media-query.ts';
import styles from './bench.module.css';
import type { Bench } from './use-bench.ts';
import type { Pen } from './use-pen.ts';

const LETTERS = [...alphabetOf(standard)];
const SMALL_TOUCH_SCREEN = '(pointer: coarse) and (max-width: 32rem), (pointer: coarse) and (max-height: 32rem)';

interface WritingBoardProps {
  readonly bench: Bench;
  readonly pen: Pen;
  /** The squares of words that are not in the list. */
  readonly unlisted: readonly Square[];
  /** Enter was pressed with a move on the board. */
  readonly onPlay: () => void;
}

export function WritingBoard({ bench, pen, unlisted, onPlay }: WritingBoardProps): ReactNode {
  const { moment, steps, at, faults } = bench;
  const { board } = moment;
  const play = pen.proposal?.ok ? pen.proposal.value.play : undefined;
  const cursor = pen.cursor && isOnBoard(board, pen.cursor) ? pen.cursor : null;
  const isCramped = useMediaQuery(SMALL_TOUCH_SCREEN);
  const faulty = faults.flatMap(({ squares }) => squares);
  const lastTile = play?.tiles.at(-1);
  useTyping(pen, onPlay);

  function withVerdict(tile: BoardTile): BoardTile {
    if (faulty.some((square) => sameSquare(square, tile))) return { ...tile, mark: 'bad' };
    return unlisted.some((square) => sameSquare(square, tile)) && !tile.mark ? { ...tile, mark: 'unlisted' } : tile;
  }

  const tiles = [
    ...boardTiles(standard, board, steps[at - 1]?.play?.tiles).map(withVerdict),
    ...markedTiles(standard, play?.tiles ?? pen.tiles, 'trial'),
  ];
  return (
    <div className={styles.board}>
      <Board
        premiums={standard.premiums}
        tiles={tiles}
        cursor={cursor}
        // The arrow cannot be drawn on a tile, and an empty square cannot be marked.
        target={cursor && letterAt(board, cursor) ? cursor : faulty.find((square) => !letterAt(board, square))}
        score={play && lastTile ? { ...lastTile, points: play.score } : null}
        closeUp={isCramped ? cursor : null}
        onPick={pen.pick}
        onMove={pen.moveTo}
      />
    </div>
  );
}

function useTyping(pen: Pen, onPlay: () => void): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin(event, 'input, textarea, select, dialog')) return;
    const letter = event.key.toUpperCase();
    const square = squareOf(event.target);
    if (event.key === 'Enter' && pen.proposal && !isWithin(event, 'button, a')) onPlay();
    else if (event.key === 'Backspace' || event.key === 'Delete') pen.erase();
    else if (event.key === 'Escape') pen.clear();
    else if (event.key === BLANK) pen.toggleBlank();
    else if (LETTERS.includes(letter) && (pen.cursor || square)) pen.write(letter, event.shiftKey, square);
    else return;
    event.preventDefault();
  }
  // In the capturing phase, so that an Enter that plays does not also pick the square in focus.
  useKeyDown(onKeyDown, { capture: true });
}

/** Keys for a screen that has no others. */
export function LetterPad({ pen }: { pen: Pen }): ReactNode {
  const { cursor } = pen;
  const isTouched = useMediaQuery('(any-pointer: coarse)');
  if (!cursor || !isTouched) return null;
  return (
    <fieldset aria-label="Letters" className={styles.pad}>
      {LETTERS.map((letter) => (
        <button key={letter} type="button" data-letter onClick={() => pen.write(letter, false)}>
          {letter}
        </button>
      ))}
      <button
        type="button"
        aria-label="Make the next letter a blank"
        aria-pressed={pen.blank}
        onClick={pen.toggleBlank}
      >
        {BLANK}
      </button>
      <button type="button" aria-label="Turn the arrow" onClick={() => pen.pick(cursor)}>
        {cursor.across ? <ArrowRight size={18} /> : <ArrowDown size={18} />}
      </button>
      <button type="button" aria-label="Erase" onClick={pen.erase}>
        <Delete size={18} />
      </button>
      <button type="button" aria-label="Put the letters away" onClick={pen.lift}>
        <Check size={18} />
      </button>
    </fieldset>
  );
}
