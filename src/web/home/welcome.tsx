import { Grid2x2, Layers, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { standard } from '../../crossword/ruleset.ts';
import { useMe } from '../api/session.ts';
import { Tile } from '../ui/tile.tsx';
import { StartPlaying } from './start-playing.tsx';
import styles from './welcome.module.css';

/** A small crossword. The word in lower case is drawn as the last move. */
const PICTURE = ['.......', '.....W.', '..k..I.', '.LeARN.', '..e....', '..pLAY.', '.......'];

const STEPS = [
  {
    icon: Grid2x2,
    title: 'Play',
    text: 'A crossword game, with friends on any phone or against the computer.',
  },
  { icon: Sparkles, title: 'See what you missed', text: 'After each game, your turns stand beside the best you had.' },
  { icon: Layers, title: 'Keep it', text: 'Those words become flashcards, and come back just before you forget them.' },
];

function Picture(): ReactNode {
  return (
    <div aria-hidden className={styles.picture}>
      {PICTURE.flatMap((row, y) =>
        [...row].map((shown, x) => {
          const letter = shown.toUpperCase();
          return (
            <span key={[x, y].join()} data-premium={standard.premiums[y + 1]?.[x + 1]}>
              {shown !== '.' && (
                <Tile
                  letter={letter}
                  points={standard.tiles[letter]?.value}
                  tone={shown === letter ? 'plain' : 'fresh'}
                />
              )}
            </span>
          );
        }),
      )}
    </div>
  );
}

/** The home page of someone who has no game or deck yet. */
export function Welcome(): ReactNode {
  const me = useMe().data;
  const mayBeGuest = me?.signUpsOpen && !me.user;
  return (
    <>
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <h1>
            Play a word game. <em>Keep the words you miss.</em>
          </h1>
          <p>{mayBeGuest ? 'One click to play, and no sign-up.' : 'With friends, or on your own.'}</p>
          <StartPlaying />
        </div>
        <Picture />
      </div>
      <ol className={styles.steps}>
        {STEPS.map(({ icon: Icon, title, text }) => (
          <li key={title}>
            <Icon size={22} />
            <h2>{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <p className={styles.elsewhere}>
        Played somewhere else? <Link href="/reviews">Analyse a game file</Link>, or use the{' '}
        <Link href="/board">analysis board</Link>. Only a minute? <Link href="/daily">Try today’s puzzle</Link>.
      </p>
    </>
  );
}
