import type { ReactNode } from 'react';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { Dialog } from '../ui/dialog.tsx';

export function HowToPlay({ ruleset, onClose }: { ruleset: Ruleset; onClose: () => void }): ReactNode {
  return (
    <Dialog title="How to play" onClose={onClose}>
      {ruleset.placement === 'connected' ? (
        <>
          <p>
            Make a word across or down. The first covers the centre, and each later one touches a tile on the board.
            Every word that you form must be in the word list, and every one scores.
          </p>
          <p>
            A green square (L) multiplies the letter put on it, and a purple one (W) the whole word. Playing all{' '}
            {ruleset.rackSize} tiles adds {ruleset.fullRackBonus}. A blank is any letter, and scores nothing.
          </p>
        </>
      ) : (
        <p>
          Make a word across or down, anywhere. It scores the values of its letters, and no word list checks it. The
          game ends when everyone has passed in a row.
        </p>
      )}
      <h3>By touch or mouse</h3>
      <p>
        Drag a tile, or choose a tile and then its square. For a whole word, choose its first square and then each tile
        in turn. Choose any word on the board to see what it means.
      </p>
      <h3>By keyboard</h3>
      <p>
        On the board, move with the arrow keys and type. <kbd>Space</kbd> turns between across and down,{' '}
        <kbd>Backspace</kbd> takes a tile back, <kbd>Esc</kbd> takes all back, and <kbd>Enter</kbd> plays. On the rack,{' '}
        <kbd>Shift</kbd> and an arrow key move a tile.
      </p>
      <p>
        A typed move names the row first to go across (8H WORD), and the column first to go down (H8 WORD). You can also
        type “pass” or “exchange ABC”.
      </p>
    </Dialog>
  );
}
