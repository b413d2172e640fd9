import { Delete, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shuffled } from '../../core/random.ts';
import { Button } from '../ui/button.tsx';
import { Tile } from '../ui/tile.tsx';
import { AnswerForm } from './answer-box.tsx';
import styles from './study.module.css';

interface AnagramProps {
  readonly letters: string;
  readonly wordList: string;
  readonly onAnswer: (response: string) => void;
}

/** Letters to tap or type into a word. Each tile leaves the rack as it is used. */
export function AnagramQuestion({ letters, wordList, onAnswer }: AnagramProps): ReactNode {
  const [rack, setRack] = useState(() => [...letters].map((letter, id) => ({ letter, id })));
  const [word, setWord] = useState('');
  /** Of two tiles with one letter, the one that was tapped is the one that leaves. */
  const [tapped, setTapped] = useState<readonly number[]>([]);

  const used = new Set<number>();
  for (const [place, letter] of [...word.toUpperCase()].entries()) {
    const free = rack.filter((tile) => tile.letter === letter && !used.has(tile.id));
    const tile = free.find(({ id }) => id === tapped[place]) ?? free[0];
    if (tile) used.add(tile.id);
  }

  function tap(id: number, letter: string): void {
    setTapped(Object.assign([...tapped], { [[...word].length]: id }));
    setWord(word + letter);
  }

  return (
    <>
      <p className={styles.prompt}>
        Make a word from all of these <small className="muted">{wordList}</small>
      </p>
      <div className={styles.rack}>
        {rack.map(({ letter, id }) => (
          <button
            key={id}
            type="button"
            aria-label={letter}
            aria-disabled={used.has(id)}
            onClick={() => used.has(id) || tap(id, letter)}
          >
            <Tile letter={used.has(id) ? '' : letter} tone={used.has(id) ? 'empty' : 'plain'} />
          </button>
        ))}
      </div>
      {/* On a touch screen the tiles are the keyboard. */}
      <AnswerForm
        value={word}
        onChange={setWord}
        onAnswer={onAnswer}
        autoFocus={matchMedia('(pointer: fine)').matches}
      />
      <div className={styles.tools}>
        <Button
          variant="quiet"
          icon={Shuffle}
          onClick={() => setRack(shuffled(rack, (bound) => Math.floor(Math.random() * bound)))}
        >
          Shuffle
        </Button>
        <Button variant="quiet" icon={Delete} onClick={() => setWord([...word].slice(0, -1).join(''))}>
          Take back
        </Button>
      </div>
    </>
  );
}
