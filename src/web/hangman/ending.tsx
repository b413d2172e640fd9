import { ArrowRight, BookmarkCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { HangmanGame } from '../../contract/hangman.ts';
import { counted } from '../../core/text.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Definition } from '../words/definition.tsx';
import styles from './game-screen.module.css';
import { nextRequest, useStartGame } from './requests.ts';

function headline({ status, misses }: HangmanGame): string {
  if (status === 'lost') return 'Not this time';
  return misses.length === 0 ? 'Found without a miss!' : 'You found it!';
}

export function Ending({ game, ending }: { game: HangmanGame; ending: NonNullable<HangmanGame['ending']> }): ReactNode {
  const start = useStartGame({ replace: true });
  const next = nextRequest(game);
  const panel = useRef<HTMLElement>(null);
  const { streak, bestStreak } = game.record;

  // The keys have gone, and the focus with them. On the main button, Enter plays on.
  useEffect(() => panel.current?.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true }), []);

  return (
    <section ref={panel} aria-label="Result" className={`panel ${styles.ending}`}>
      <h2>{headline(game)}</h2>
      {game.status === 'won' && streak > 1 && (
        <p className="muted">
          {counted(streak, 'win')} in a row{streak === bestStreak ? ', your best yet.' : '.'}
        </p>
      )}
      {ending.meanings.length > 0 && (
        <ul aria-label="Meaning" className={`plain-list ${styles.meanings}`}>
          {ending.meanings.map((meaning) => (
            <li key={meaning}>
              <Definition text={meaning} />
            </li>
          ))}
        </ul>
      )}
      {ending.kept && (
        <p className={styles.kept}>
          <BookmarkCheck size="1.2em" />
          <span>
            Kept as a card in <Link href="/kept-words">Missed words</Link>.
          </span>
        </p>
      )}
      {next ? (
        <Button data-next variant="primary" icon={ArrowRight} busy={start.isPending} onClick={() => start.mutate(next)}>
          {game.kind === 'word' ? 'Next word' : 'Next card'}
        </Button>
      ) : (
        <ButtonLink data-next variant="primary" href="/hangman?challenge">
          Send a challenge back
        </ButtonLink>
      )}
    </section>
  );
}
