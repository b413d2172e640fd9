import type { ReactNode } from 'react';
import type { HangmanGame } from '../../contract/hangman.ts';
import { charactersOf, guessFor } from '../../hangman/letters.ts';
import { useKeyDown } from '../ui/use-key-down.ts';
import styles from './keyboard.module.css';

interface KeyboardProps {
  readonly game: HangmanGame;
  /** Guesses that the server has yet to answer. */
  readonly pending: readonly string[];
  readonly onGuess: (letter: string) => void;
}

const SPOKEN = { hit: 'found', miss: 'missed', pending: 'sent' } as const;

/** The keys on the screen. A real keyboard does the same, unless a dialog is open. */
export function Keyboard({ game, pending, onGuess }: KeyboardProps): ReactNode {
  function stateOf(letter: string): keyof typeof SPOKEN | undefined {
    if (game.misses.includes(letter)) return 'miss';
    if (game.guesses.includes(letter)) return 'hit';
    return pending.includes(letter) ? 'pending' : undefined;
  }

  function press(letter: string): void {
    if (!stateOf(letter)) onGuess(letter);
  }

  useKeyDown((event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (isShortcut || charactersOf(event.key).length !== 1 || document.querySelector('dialog[open]')) return;
    const letter = guessFor(event.key, false, game.keys.includes(event.key));
    // A letter of another alphabet means that the wrong layout is on, and should not cost a miss.
    if (letter && game.keys.includes(letter)) press(letter);
  });

  return (
    <fieldset aria-label="Letters" className={styles.keyboard} data-crowded={game.keys.length > 28 || undefined}>
      {game.keys.map((letter) => {
        const state = stateOf(letter);
        const face = letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
        return (
          <button
            key={letter}
            type="button"
            className={styles.key}
            data-state={state}
            aria-label={state && `${face}, ${SPOKEN[state]}`}
            aria-disabled={state !== undefined}
            onClick={() => press(letter)}
          >
            {face}
          </button>
        );
      })}
    </fieldset>
  );
}
