import { BookOpen, ChevronLeft, ChevronRight, Puzzle } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import type { ReviewedMove, ReviewedTurn } from '../../engine/review/review.ts';
import type { ReviewDetails } from '../../server/api/keeping/schemas.ts';
import { RackTileFace, tileName } from '../draft/rack-tile-face.tsx';
import { MeaningDialog } from '../game/meaning-dialog.tsx';
import { Button, ButtonLink, IconButton } from '../ui/button.tsx';
import { TopBar } from '../ui/page.tsx';
import { Badge, Notice } from '../ui/states.tsx';
import { MoveOptions } from './move-options.tsx';
import styles from './review.module.css';
import { ReviewBoard } from './review-board.tsx';
import { BASIS_NOTES, turnHref, verdictOn } from './wording.ts';

export function TurnView({ details, turn }: { details: ReviewDetails; turn: ReviewedTurn }): ReactNode {
  const { id, review } = details;
  const [choice, setChoice] = useState<{ number: number; move: ReviewedMove }>();
  const [explaining, setExplaining] = useState(false);
  const shown = choice?.number === turn.number ? choice.move : turn.played;
  const player = review.players[turn.seat];
  const lesson = player?.keyTurns.find(({ number }) => number === turn.number);
  const verdict = verdictOn(turn);
  const step = useStepping(details, turn);

  return (
    <>
      <TopBar
        title={`Turn ${turn.number} of ${review.turns.length}`}
        back={{ href: `/reviews/${id}`, label: 'The whole review' }}
      >
        <IconButton icon={ChevronLeft} label="Previous turn" disabled={turn.number === 1} onClick={() => step(-1)} />
        <IconButton icon={ChevronRight} label="Next turn" onClick={() => step(1)} />
      </TopBar>
      <div className={styles.split}>
        <ReviewBoard
          details={details}
          board={turn.board}
          move={shown}
          mark={shown.notation === turn.played.notation ? 'last' : 'good'}
        />
        <div className={styles.side}>
          <section className={`panel ${styles.panel}`}>
            <div className="row spread" aria-live="polite">
              <h2>{player?.name}</h2>
              <div
                role="img"
                aria-label={`Rack: ${[...turn.rack].map(tileName).join(', ') || 'unknown'}`}
                className={styles.rack}
              >
                {[...[...turn.rack].entries()].map(([place, tile]) => (
                  <RackTileFace key={place} ruleset={review.ruleset} tile={tile} />
                ))}
              </div>
              <Badge tone={verdict.tone}>{verdict.text}</Badge>
            </div>
            <MoveOptions turn={turn} shown={shown} onShow={(move) => setChoice({ number: turn.number, move })} />
            {lesson && <p>{lesson.text}</p>}
            {turn.withdrawn && <Notice tone="warn">This play was challenged off the board.</Notice>}
            {turn.unlistedWords.length > 0 && (
              <Notice>
                Not in {details.wordList}: {turn.unlistedWords.join(', ')}.
              </Notice>
            )}
            <div className="row">
              {turn.cgp && (
                <ButtonLink variant="primary" icon={Puzzle} href={`${turnHref(id, turn.number)}&retry`}>
                  Try this turn again
                </ButtonLink>
              )}
              {shown.kind === 'play' && (
                <Button icon={BookOpen} onClick={() => setExplaining(true)}>
                  Meaning
                </Button>
              )}
            </div>
            <p className="muted small">{BASIS_NOTES[turn.basis]}</p>
          </section>
        </div>
      </div>
      {explaining && shown.kind === 'play' && (
        <MeaningDialog
          on="reviews"
          id={id}
          words={shown.words.map(({ word }) => word.toUpperCase())}
          onClose={() => setExplaining(false)}
        />
      )}
    </>
  );
}

/** Steps to a neighbouring turn, also by the arrow keys. A step past the last turn leads back to the overview. */
function useStepping({ id, review }: ReviewDetails, turn: ReviewedTurn): (by: number) => void {
  const [, navigate] = useLocation();
  function step(by: number): void {
    const number = Math.max(1, turn.number + by);
    navigate(number > review.turns.length ? `/reviews/${id}` : turnHref(id, number), { replace: true });
  }
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.defaultPrevented && !event.altKey && !document.querySelector('dialog[open]')) step(by);
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
  return step;
}
