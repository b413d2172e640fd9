import type { KeyboardEvent, ReactNode } from 'react';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { alphabetOf } from '../../crossword/tiles.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Tile } from '../ui/tile.tsx';
import styles from './draft.module.css';

interface BlankPickerProps {
  readonly ruleset: Ruleset;
  readonly onChoose: (letter: string) => void;
  readonly onClose: () => void;
}

export function BlankPicker({ ruleset, onChoose, onClose }: BlankPickerProps): ReactNode {
  const letters = [...alphabetOf(ruleset)];

  function onKeyDown(event: KeyboardEvent): void {
    const letter = event.key.toUpperCase();
    if (!event.ctrlKey && !event.metaKey && letters.includes(letter)) onChoose(letter);
  }

  return (
    <Dialog title="Which letter is the blank?" onClose={onClose}>
      <div className={styles.letters}>
        {letters.map((letter) => (
          <button key={letter} type="button" data-autofocus onClick={() => onChoose(letter)} onKeyDown={onKeyDown}>
            <Tile letter={letter} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
